#include "model/codecs/JsonReader.h"

#include "model/Tr.h"
#include "model/io/Limits.h"

#include <bit>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstring>

namespace bindery {
namespace {

using Kind = JsonFault::Kind;

constexpr std::ptrdiff_t unicodeEscapeSize = 6;

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

using Bytes = unsigned char __attribute__((vector_size(16)));
using Halves = std::uint64_t __attribute__((vector_size(16)));

/// The place of the first byte that a comparison has set, or 16.
inline int firstSet(Halves mask)
{
    return mask[0] != 0 ? std::countr_zero(mask[0]) / 8 : 8 + (std::countr_zero(mask[1]) / 8);
}

/// The first quote, backslash or control character. Nearly all bytes of a store pass through here, so it looks at
/// sixteen at a time.
inline const char* skipPlainText(const char* at, const char* end)
{
    for (; std::endian::native == std::endian::little && end - at >= 16; at += 16) {
        Bytes bytes;
        std::memcpy(&bytes, at, sizeof bytes);
        const auto special = std::bit_cast<Halves>((bytes == '"') | (bytes == '\\') | (bytes < ' '));
        if ((special[0] | special[1]) != 0)
            return at + firstSet(special);
    }
    while (at != end && *at != '"' && *at != '\\' && static_cast<unsigned char>(*at) >= ' ')
        ++at;
    return at;
}

/// The unit of the "\uXXXX" that `text` starts with.
std::optional<char32_t> escapedUnit(std::string_view text)
{
    std::uint16_t unit = 0;
    if (std::ssize(text) < unicodeEscapeSize || !text.starts_with("\\u")
        || std::from_chars(&text[2], text.data() + unicodeEscapeSize, unit, 16).ptr != text.data() + unicodeEscapeSize)
        return std::nullopt;
    return unit;
}

/// The character of the escaped surrogate pair that `text` starts with.
std::optional<char32_t> escapedPair(std::string_view text)
{
    const auto high = escapedUnit(text).value_or(0);
    const auto low = QChar::isHighSurrogate(high) ? escapedUnit(text.substr(unicodeEscapeSize)).value_or(0) : 0;
    if (!QChar::isLowSurrogate(low))
        return std::nullopt;
    return QChar::surrogateToUcs4(static_cast<char16_t>(high), static_cast<char16_t>(low));
}

void appendUtf8(std::string& text, char32_t character)
{
    if (character < 0x80)
        return text.push_back(static_cast<char>(character));
    const unsigned further = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> further) | (character >> (6 * further)));
    for (auto left = further; left-- > 0;)
        text += static_cast<char>(0x80U | ((character >> (6 * left)) & 0x3FU));
}

constexpr std::string_view shortEscapes = "\"\\/bfnrt";

/// The escapes in `text` are known to be well formed.
void unescape(std::string_view text, std::string& result)
{
    result.clear();
    for (auto at = text.find('\\'); at != std::string_view::npos; at = text.find('\\')) {
        result += text.substr(0, at);
        text.remove_prefix(at);
        if (text[1] != 'u') {
            result += "\"\\/\b\f\n\r\t"[shortEscapes.find(text[1])];
            text.remove_prefix(2);
        } else {
            const auto pair = escapedPair(text);
            appendUtf8(result, pair ? *pair : escapedUnit(text).value_or(0));
            text.remove_prefix(pair ? 2 * unicodeEscapeSize : unicodeEscapeSize);
        }
    }
    result += text;
}

/// Looks at sixteen characters at a time, which is about as many digits as an embedding's numbers have.
inline const char* skipDigits(const char* at, const char* end)
{
    for (; std::endian::native == std::endian::little && end - at >= 16; at += 16) {
        Bytes bytes;
        std::memcpy(&bytes, at, sizeof bytes);
        if (const auto other = firstSet(std::bit_cast<Halves>((bytes - '0') > 9)); other < 16)
            return at + other;
    }
    while (at != end && isDigit(*at))
        ++at;
    return at;
}

/// Moves `at` to the end of a number, or to where it goes wrong.
bool scanNumber(const char*& at, const char* end)
{
    const auto take = [&](char one, char other) {
        const bool isThere = at != end && (*at == one || *at == other);
        at += isThere ? 1 : 0;
        return isThere;
    };
    const auto takeDigits = [&] {
        const auto* first = std::exchange(at, skipDigits(at, end));
        return at != first;
    };
    take('-', '-');
    if ((!take('0', '0') && !takeDigits()) || (take('.', '.') && !takeDigits()))
        return false;
    if (!take('e', 'E'))
        return true;
    take('+', '-');
    return takeDigits();
}

/// Moves `at` past a number such as -0.25, which is finite without being worked out. It stays put at any other.
inline bool skipPlainFraction(const char*& at, const char* end)
{
    if (end - at < 4)
        return false;
    const auto* zero = at + static_cast<int>(*at == '-');
    if (zero[0] != '0' || zero[1] != '.')
        return false;
    const auto* after = skipDigits(zero + 2, end);
    if (after == zero + 2 || after == end || *after == 'e' || *after == 'E')
        return false;
    at = after;
    return true;
}

double valueOf(std::string_view number)
{
    double value = 0;
    if (std::from_chars(number.data(), number.data() + number.size(), value).ec == std::errc())
        return value;
    // Out of range, and only strtod says in which direction.
    static auto* const plainLocale = ::newlocale(LC_ALL_MASK, "C", nullptr);
    return ::strtod_l(std::string(number).c_str(), nullptr, plainLocale);
}

} // namespace

QString JsonFault::text() const
{
    const auto at = QString::number(offset);
    switch (kind) {
    case Kind::Cut:
        return Tr::tr("The JSON breaks off after %1 bytes").arg(at);
    case Kind::Syntax:
        return Tr::tr("It is not valid JSON at byte %1").arg(at);
    case Kind::Trailing:
        return Tr::tr("The JSON ends at byte %1, and something else follows").arg(at);
    case Kind::TooDeep:
        return Tr::tr("The JSON reaches the nesting limit of %1 at byte %2").arg(QString::number(limits::nesting), at);
    case Kind::LoneSurrogate:
        return Tr::tr("The escape at byte %1 is only half of a character").arg(at);
    case Kind::HugeNumber:
        return Tr::tr("The number before byte %1 is too large").arg(at);
    case Kind::Shape:
        return Tr::tr("The JSON has an unexpected shape at byte %1").arg(at);
    }
    return {};
}

JsonReader::JsonReader(std::string_view text, Dialect dialect)
    : m_start(text.data())
    , m_at(m_start)
    , m_end(m_start + text.size())
    , m_dialect(dialect)
{
}

JsonReader::JsonReader(Source source, Dialect dialect)
    : m_source(std::move(source))
    , m_dialect(dialect)
{
}

/// Keeps the token at hand, which is then scanned again from its start. Taking at least as much again as is kept makes
/// that linear even for a token that spans many pieces.
bool JsonReader::refill()
{
    if (!m_source)
        return false;
    m_consumed = offset();
    const auto kept = static_cast<std::size_t>(m_end - m_at);
    m_buffer.erase(0, m_buffer.size() - kept);
    while (m_source && m_buffer.size() <= 2 * kept) {
        if (const auto piece = m_source())
            m_buffer += *piece;
        else
            m_source = nullptr;
    }
    m_start = m_at = m_buffer.data();
    m_end = m_start + m_buffer.size();
    return true;
}

char JsonReader::lookFurther()
{
    do {
        for (; m_at != m_end; ++m_at) {
            if (*m_at != ' ' && *m_at != '\n' && *m_at != '\r' && *m_at != '\t')
                return *m_at;
        }
    } while (refill());
    return '\0';
}

bool JsonReader::fail(Kind kind)
{
    if (!m_fault)
        m_fault = JsonFault{kind, offset()};
    m_end = m_at;
    m_source = nullptr;
    return false;
}

bool JsonReader::failHere()
{
    return fail(m_at == m_end ? Kind::Cut : Kind::Syntax);
}

bool JsonReader::failType()
{
    return peek() == Type::Invalid ? failHere() : reject();
}

bool JsonReader::startsNumber(char first) const
{
    return first == '-' || isDigit(first) || (m_dialect == Dialect::Python && (first == 'N' || first == 'I'));
}

JsonReader::Type JsonReader::peek()
{
    const char first = look();
    if (first == '{' || first == '[')
        return first == '{' ? Type::Object : Type::Array;
    if (first == '"')
        return Type::String;
    if (startsNumber(first))
        return Type::Number;
    return first == 't' || first == 'f' || first == 'n' ? Type::Literal : Type::Invalid;
}

bool JsonReader::enter(char opener)
{
    if (look() != opener)
        return failType();
    if (++m_depth >= limits::nesting && m_dialect == Dialect::Serde)
        return fail(Kind::TooDeep);
    m_deepest = std::max(m_deepest, m_depth);
    ++m_at;
    m_isFirst = true;
    return true;
}

bool JsonReader::next(char closer)
{
    const char found = look();
    const bool isFirst = std::exchange(m_isFirst, false);
    if (found == closer) {
        ++m_at;
        --m_depth;
        return false;
    }
    if (isFirst)
        return found != '\0' || failHere();
    if (found != ',')
        return failHere();
    ++m_at;
    return true;
}

bool JsonReader::nextMember()
{
    if (!next('}'))
        return false;
    const bool isString = look() == '"';
    m_nameOffset = offset();
    const auto name = isString ? readString() : std::nullopt;
    if (!name)
        return failHere();
    m_name = *name;
    if (look() != ':')
        return failHere();
    ++m_at;
    return true;
}

JsonReader::Scanned JsonReader::scanEscape(const char*& at)
{
    const std::string_view rest(at, m_end);
    if (rest.size() >= 2 && rest[1] != 'u') {
        if (!shortEscapes.contains(rest[1]))
            return Scanned::Bad;
        at += 2;
        return Scanned::Whole;
    }
    if (std::ssize(rest) < unicodeEscapeSize)
        return rest.contains('"') ? Scanned::Bad : Scanned::Short;
    const auto unit = escapedUnit(rest);
    if (!unit)
        return Scanned::Bad;
    if (m_dialect == Dialect::Serde && QChar::isSurrogate(*unit)) {
        if (!escapedPair(rest)) {
            m_at = at;
            fail(Kind::LoneSurrogate);
            return Scanned::Bad;
        }
        at += unicodeEscapeSize;
    }
    at += unicodeEscapeSize;
    return Scanned::Whole;
}

JsonReader::Scanned JsonReader::scanString(const char*& at)
{
    m_tokenHasEscapes = false;
    while (true) {
        at = skipPlainText(at, m_end);
        if (at == m_end)
            return Scanned::Short;
        if (*at != '\\')
            return *at == '"' ? Scanned::Whole : Scanned::Bad;
        m_tokenHasEscapes = true;
        if (const auto scanned = scanEscape(at); scanned != Scanned::Whole)
            return scanned;
    }
}

bool JsonReader::takeString()
{
    while (true) {
        const auto* at = m_at + 1;
        const auto scanned = scanString(at);
        if (scanned == Scanned::Whole) {
            m_token = {m_at + 1, at};
            m_at = at + 1;
            return true;
        }
        if (scanned == Scanned::Short && refill())
            continue;
        m_at = scanned == Scanned::Short ? m_end : at;
        return failHere();
    }
}

bool JsonReader::takeNumber()
{
    while (true) {
        const auto* at = m_at;
        const bool isValid = scanNumber(at, m_end);
        if (at == m_end && refill())
            continue;
        if (!isValid && m_dialect == Dialect::Python && at != m_end && (*at == 'N' || *at == 'I'))
            return takeWord(*at == 'N' ? "NaN" : std::string_view("-Infinity").substr(at == m_at ? 1 : 0));
        m_token = {m_at, at};
        m_at = at;
        if (!isValid)
            return failHere();
        // Inside a container, more digits may have followed.
        if (at == m_end && m_depth > 0)
            return fail(Kind::Cut);
        return m_dialect != Dialect::Serde || std::isfinite(valueOf(m_token)) || fail(Kind::HugeNumber);
    }
}

bool JsonReader::takeLiteral()
{
    if (*m_at == 'f')
        return takeWord("false");
    return takeWord(*m_at == 't' ? "true" : "null");
}

bool JsonReader::takeWord(std::string_view word)
{
    m_token = word;
    while (m_end - m_at < std::ssize(word) && refill()) {
    }
    for (const char letter : word) {
        if (m_at == m_end || *m_at != letter)
            return failHere();
        ++m_at;
    }
    return true;
}

std::optional<std::string_view> JsonReader::readString()
{
    if (!(look() == '"' ? takeString() : failType()))
        return std::nullopt;
    if (!m_tokenHasEscapes)
        return m_token;
    unescape(m_token, m_unescaped);
    return m_unescaped;
}

std::optional<double> JsonReader::readNumber()
{
    if (!(peek() == Type::Number ? takeNumber() : failType()))
        return std::nullopt;
    return valueOf(m_token);
}

bool JsonReader::skipScalar(char first)
{
    if (first == '"')
        return takeString();
    if (startsNumber(first))
        return takeNumber();
    return first == 't' || first == 'f' || first == 'n' ? takeLiteral() : failHere();
}

bool JsonReader::skipName()
{
    if (look() != '"' || !takeString() || look() != ':')
        return failHere();
    ++m_at;
    return true;
}

[[gnu::flatten]] bool JsonReader::skipValue()
{
    m_closers.clear();
    do {
        if (const char first = look(); first == '[' || first == '{') {
            if (!enter(first))
                return false;
            m_closers += first == '[' ? ']' : '}';
        } else if (!skipScalar(first)) {
            return false;
        }
        while (!m_closers.empty() && !next(m_closers.back())) {
            if (m_fault)
                return false;
            m_closers.pop_back();
        }
    } while (!m_closers.empty() && (m_closers.back() == ']' || skipName()));
    return !m_fault;
}

std::optional<std::string_view> JsonReader::readRaw()
{
    look();
    const auto* first = m_at;
    return skipValue() ? std::optional(std::string_view(first, m_at)) : std::nullopt;
}

[[gnu::flatten]] std::optional<JsonReader::Numbers> JsonReader::skipNumbers()
{
    if (look() != '[')
        return std::nullopt;
    const auto* at = m_at + 1;
    const auto nextCharacter = [&] {
        while (at != m_end && *at <= ' ' && std::string_view(" \n\r\t").contains(*at))
            ++at;
        return at != m_end ? *at : '\0';
    };
    Numbers numbers;
    for (bool isLast = nextCharacter() == ']'; !isLast; ++numbers.count) {
        const auto* first = at;
        if (!skipPlainFraction(at, m_end) && (!scanNumber(at, m_end) || !std::isfinite(valueOf({first, at}))))
            return std::nullopt;
        numbers.areAllZero = numbers.areAllZero && valueOf({first, at}) == 0;
        const char separator = nextCharacter();
        if (separator != ',' && separator != ']')
            return std::nullopt;
        isLast = separator == ']';
        at += isLast ? 0 : 1;
        nextCharacter();
    }
    m_at = at + 1;
    return numbers;
}

bool JsonReader::finish()
{
    look();
    return !m_fault && (m_at == m_end || fail(Kind::Trailing));
}

} // namespace bindery
