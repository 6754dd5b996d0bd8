#include "model/io/Spelling.h"

#include "model/io/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace bindery {
namespace {

const QRegularExpression& spellings()
{
    static const QRegularExpression pattern(QStringLiteral("⟨(?:U\\+([0-9A-F]{4})|x([89A-F][0-9A-F]))⟩"));
    return pattern;
}

bool isHiddenByEditors(char16_t character)
{
    // Qt uses the last two to mark frames.
    return (character < ' ' && character != '\t' && character != '\n') || isDirectionControl(character)
           || std::u16string_view(u"\x7F\x85\u2028\u2029\uFEFF\uFFFC\uFDD0\uFDD1").contains(character);
}

void appendSpelt(QString& text, const QString& valid)
{
    for (qsizetype at = 0; at < valid.size(); ++at) {
        const auto character = valid[at].unicode();
        const bool passesForSpelling = character == u'⟨' && spellings().match(valid.mid(at, 8)).capturedStart() == 0;
        if (isHiddenByEditors(character) || passesForSpelling)
            text += speltOut(character);
        else
            text += valid[at];
    }
}

bool endsAllLinesInCrLf(std::string_view bytes)
{
    return bytes.contains("\r\n") && !replaced(bytes, "\r\n", "").contains('\n');
}

} // namespace

std::optional<std::size_t> typosBetween(std::string_view one, std::string_view other, std::size_t most)
{
    if (std::max(one.size(), other.size()) - std::min(one.size(), other.size()) > most)
        return std::nullopt;
    std::vector<std::size_t> older(other.size() + 1);
    std::vector<std::size_t> old(other.size() + 1);
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t down = 1; down <= one.size(); ++down) {
        older.swap(old);
        old.swap(row);
        row[0] = down;
        for (std::size_t across = 1; across <= other.size(); ++across) {
            const std::size_t change = one[down - 1] == other[across - 1] ? 0 : 1;
            row[across] = std::min({old[across] + 1, row[across - 1] + 1, old[across - 1] + change});
            if (down > 1 && across > 1 && one[down - 1] == other[across - 2] && one[down - 2] == other[across - 1])
                row[across] = std::min(row[across], older[across - 2] + 1);
        }
        if (std::ranges::min(row) > most)
            return std::nullopt;
    }
    return row.back() <= most ? std::optional(row.back()) : std::nullopt;
}

bool isDirectionControl(char32_t character)
{
    return (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

QString speltOut(char32_t character)
{
    return QStringLiteral("⟨U+%1⟩").arg(QString::number(uint{character}, 16).toUpper().rightJustified(4, '0'));
}

EditableText::EditableText(std::string_view bytes)
    : m_endsLinesInCrLf(endsAllLinesInCrLf(bytes))
{
    const auto plain = m_endsLinesInCrLf ? replaced(bytes, "\r\n", "\n") : std::string(bytes);
    std::string_view rest = plain;
    while (const auto invalid = firstInvalidUtf8(rest)) {
        appendSpelt(m_text, fromUtf8Lossy(rest.substr(0, *invalid)));
        m_text += QStringLiteral("⟨x%1⟩").arg(QString::number(static_cast<uchar>(rest[*invalid]), 16).toUpper());
        rest.remove_prefix(*invalid + 1);
    }
    appendSpelt(m_text, fromUtf8Lossy(rest));
}

std::string EditableText::bytesOf(const QString& edited) const
{
    const auto text = m_endsLinesInCrLf ? QString(edited).replace('\n', "\r\n") : edited;
    std::string bytes;
    qsizetype done = 0;
    for (const auto& match : spellings().globalMatch(text)) {
        bytes += text.mid(done, match.capturedStart() - done).toStdString();
        if (match.hasCaptured(1))
            bytes += QString(QChar(match.captured(1).toUShort(nullptr, 16))).toStdString();
        else
            bytes += static_cast<char>(match.captured(2).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return bytes + text.mid(done).toStdString();
}

} // namespace bindery
