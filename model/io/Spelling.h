#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace bindery {

/// How many letters must be added, dropped, changed or swapped to make one word of the other. Unset if over `most`.
std::optional<std::size_t> typosBetween(std::string_view one, std::string_view other, std::size_t most);

/// Such as U+202E, which makes what follows it read backwards.
bool isDirectionControl(char32_t character);
/// "⟨U+202E⟩"
QString speltOut(char32_t character);

/// The bytes of a file as a text for an editor, which gives back the very same bytes unless it is changed. Whatever an
/// editor would hide or alter is spelt out: invalid bytes, controls, and line endings other than the file's own.
class EditableText
{
public:
    explicit EditableText(std::string_view bytes);

    /// Its lines end in LF.
    const QString& text() const { return m_text; }
    std::string bytesOf(const QString& edited) const;

private:
    bool m_endsLinesInCrLf;
    QString m_text;
};

} // namespace bindery
