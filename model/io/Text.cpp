#include "model/io/Text.h"

#include "model/Tr.h"

#include <QByteArray>
#include <QLocale>
#include <QStringDecoder>

#include <simdjson.h>

#include <algorithm>

namespace bindery {
namespace {

bool isContinuation(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

struct Character {
    char32_t value = 0;
    std::size_t length = 0; ///< 0 if the bytes are not UTF-8.
};

Character firstCharacter(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80)
        return {lead, 1};
    const std::size_t length = lead >= 0xF0 ? 4 : (lead >= 0xE0 ? 3 : 2);
    if (text.size() < length || !simdjson::validate_utf8(text.substr(0, length)))
        return {};
    char32_t value = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1))
        value = (value << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    return {value, length};
}

bool isSpace(Character character)
{
    return character.length > 0 && QChar::isSpace(character.value);
}

bool isDeceptive(char32_t c)
{
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0x2028 || c == 0x2029 || c == 0xFEFF;
}

bool isCased(char32_t c)
{
    return QChar::isLower(c) || QChar::isUpper(c) || QChar::isTitleCase(c);
}

bool isCaseIgnorable(char32_t c)
{
    const auto category = QChar::category(c);
    return category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing || category == QChar::Other_Format
           || category == QChar::Letter_Modifier || category == QChar::Symbol_Modifier
           || std::u32string_view(U"'.:\u00B7\u0387\u2018\u2019\u2024\u2027").contains(c);
}

template <typename Iterator>
bool nextLetterIsCased(const Iterator& from, const Iterator& to)
{
    const auto found = std::find_if_not(from, to, isCaseIgnorable);
    return found != to && isCased(*found);
}

} // namespace

QString escapedForDisplay(std::string_view bytes)
{
    if (std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; }))
        return QString::fromLatin1(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QString text;
    while (!bytes.empty()) {
        const auto [value, length] = firstCharacter(bytes);
        if (length == 0)
            text += QString::asprintf("\\x%02X", static_cast<unsigned char>(bytes.front()));
        else if (value == '\n')
            text += QLatin1String("\\n");
        else if (value == '\t')
            text += QLatin1String("\\t");
        else if (QChar::category(value) == QChar::Other_Control || isDeceptive(value))
            text += QString::asprintf("\\u%04X", static_cast<unsigned>(value));
        else
            text += QString::fromUcs4(&value, 1);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

QString excerpt(std::string_view bytes, std::size_t length)
{
    const auto end = offsetOfCharacter(bytes.substr(0, length * 4), length);
    return end < bytes.size() ? escapedForDisplay(bytes.substr(0, end)) + QChar(0x2026) : escapedForDisplay(bytes);
}

QString fromUtf8Lossy(std::string_view bytes)
{
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
}

QString sizeText(std::uint64_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), bytes < 100'000'000 ? 1 : 0,
                                       QLocale::DataSizeSIFormat);
}

QString timeText(const QDateTime& time, TimeDetail detail)
{
    const QStringList patterns{Tr::tr("d MMM yyyy", "date pattern"), Tr::tr("d MMM, HH:mm", "date pattern"),
                               Tr::tr("d MMM yyyy, HH:mm", "date pattern"),
                               Tr::tr("d MMM yyyy, HH:mm:ss", "date pattern")};
    return QLocale().toString(time.toLocalTime(), patterns.at(static_cast<qsizetype>(detail)));
}

QString asSentence(const QString& text)
{
    return text.endsWith('.') || text.endsWith(u'。') ? text : Tr::tr("%1.").arg(text);
}

std::optional<std::size_t> firstInvalidUtf8(std::string_view bytes)
{
    if (simdjson::validate_utf8(bytes.data(), bytes.size()))
        return std::nullopt;
    std::size_t offset = 0;
    while (const auto length = firstCharacter(bytes.substr(offset)).length)
        offset += length;
    return offset;
}

std::string_view trimmedStart(std::string_view text)
{
    while (!text.empty()) {
        const auto character = firstCharacter(text);
        if (!isSpace(character))
            break;
        text.remove_prefix(character.length);
    }
    return text;
}

std::string_view trimmedEnd(std::string_view text)
{
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < std::min<std::size_t>(text.size(), 4) && isContinuation(text[text.size() - length]))
            ++length;
        const auto character = firstCharacter(text.substr(text.size() - length));
        if (character.length != length || !isSpace(character))
            break;
        text.remove_suffix(length);
    }
    return text;
}

std::string_view trimmed(std::string_view text)
{
    return trimmedEnd(trimmedStart(text));
}

std::string_view withoutBom(std::string_view text)
{
    return text.starts_with(byteOrderMark) ? text.substr(byteOrderMark.size()) : text;
}

std::string lowercased(std::string_view text)
{
    if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
        std::string lower(text);
        for (char& c : lower)
            c = c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
        return lower;
    }
    // Qt applies every special casing except the one that depends on context.
    auto characters = fromUtf8Lossy(text).toStdU32String();
    for (auto at = characters.begin(); at != characters.end(); ++at) {
        if (*at == U'\u03A3' && nextLetterIsCased(std::make_reverse_iterator(at), characters.rend())
            && !nextLetterIsCased(at + 1, characters.end()))
            *at = U'\u03C2';
    }
    QString mapped;
    for (const char32_t c : characters)
        mapped += QStringView(QChar::fromUcs4(c));
    return mapped.toLower().toStdString();
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to)
{
    std::string result;
    result.reserve(text.size());
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string percentDecoded(std::string_view text)
{
    const auto isHex = [](char c) { return std::isxdigit(static_cast<unsigned char>(c)) != 0; };
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '%' && at + 2 < text.size() && isHex(text[at + 1]) && isHex(text[at + 2])) {
            result += QByteArray::fromHex(QByteArray(&text[at + 1], 2)).front();
            at += 2;
        } else {
            result += text[at];
        }
    }
    return result;
}

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    auto lines = split(text, '\n');
    if (lines.back().empty())
        lines.pop_back();
    return lines;
}

std::size_t lineStart(std::string_view text, std::size_t offset)
{
    const auto previous = text.substr(0, offset).rfind('\n');
    return previous == std::string_view::npos ? 0 : previous + 1;
}

std::size_t nextLineStart(std::string_view text, std::size_t offset)
{
    const auto end = text.find('\n', offset);
    return end == std::string_view::npos ? text.size() : end + 1;
}

std::string_view lineEndingOf(std::string_view text)
{
    return text.substr(0, nextLineStart(text, 0)).ends_with("\r\n") ? "\r\n" : "\n";
}

Position positionOf(std::string_view text, std::size_t offset)
{
    const auto before = text.substr(0, offset);
    const auto characters =
        std::ranges::count_if(before.substr(lineStart(before, offset)), [](char c) { return !isContinuation(c); });
    return {static_cast<int>(std::ranges::count(before, '\n')) + 1, static_cast<int>(characters) + 1};
}

std::size_t offsetOfCharacter(std::string_view text, std::size_t index)
{
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (!isContinuation(text[offset]) && index-- == 0)
            return offset;
    }
    return text.size();
}

} // namespace bindery
