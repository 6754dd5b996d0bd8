#pragma once

#include <QDateTime>
#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text and paths from a store stay bytes in std::string, because they need not be UTF-8. They become QString only to
// be shown.
namespace bindery {

inline constexpr auto npos = std::string_view::npos;

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// One line that is safe in a label or a terminal: invalid bytes, controls and direction overrides are spelt out.
QString escapedForDisplay(std::string_view bytes);
/// Like escapedForDisplay(), cut to about `length` characters.
QString excerpt(std::string_view bytes, std::size_t length = 80);
/// Invalid bytes become U+FFFD and everything else stays, a leading byte-order mark included.
QString fromUtf8Lossy(std::string_view bytes);
QString sizeText(std::uint64_t bytes);
enum class TimeDetail : std::uint8_t { Day, MinuteInYear, Minute, Second };
/// In local time, with the month as a word, which no reader can take for the day.
QString timeText(const QDateTime& time, TimeDetail detail = TimeDetail::Minute);
/// With a full stop, unless it ends in one of any script.
QString asSentence(const QString& text);

std::optional<std::size_t> firstInvalidUtf8(std::string_view bytes);

/// These trim Unicode White_Space, as Rust's `trim` does.
std::string_view trimmedStart(std::string_view text);
std::string_view trimmedEnd(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string_view withoutBom(std::string_view text);

/// Full Unicode lowercasing without a locale, final sigma included.
std::string lowercased(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
/// Decodes `%XX`, and leaves a malformed escape as it is.
std::string percentDecoded(std::string_view text);
bool isDigits(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
/// Views into `text`, without their LF. A final LF starts no further line.
std::vector<std::string_view> linesOf(std::string_view text);
/// The offset at which the line holding `offset` starts.
std::size_t lineStart(std::string_view text, std::size_t offset);
/// The offset just after the LF that ends the line holding `offset`, or the end of the text.
std::size_t nextLineStart(std::string_view text, std::size_t offset);
/// The line ending that the text's first line uses.
std::string_view lineEndingOf(std::string_view text);

/// Both count from 1, and 0 means "not known". Columns count characters.
struct Position {
    int line = 0;
    int column = 0;
};
Position positionOf(std::string_view text, std::size_t offset);
/// The byte offset of the character with this index in UTF-8 text.
std::size_t offsetOfCharacter(std::string_view text, std::size_t index);

} // namespace bindery
