#pragma once

#include <yaml.h>

#include <algorithm>
#include <string_view>

namespace bindery::wiki {

/// A shortcut for the frontmatter that programs write: ASCII block mappings and lists of one-line values. It gives
/// `take` the events that libyaml would, several times sooner, and declines everything else, valid or not.
template <typename Take>
class SimpleYaml
{
public:
    SimpleYaml(std::string_view text, Take take)
        : m_text(text)
        , m_take(std::move(take))
    {
    }

    /// After false, the events so far mean nothing.
    bool read()
    {
        if (!std::ranges::all_of(m_text, [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; }))
            return false;
        enterLine(m_text.starts_with('\n') ? 1 : 0);
        return readMapping(0) && m_at == m_text.size();
    }

private:
    static constexpr std::size_t deepestIndent = 16;
    /// libyaml gives up on a key after 1024 characters.
    static constexpr std::size_t longestKey = 128;

    static bool isAlphanumeric(char c)
    {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }

    void enterLine(std::size_t start)
    {
        start = std::min(start, m_text.size());
        m_lineEnd = std::min(m_text.find('\n', start), m_text.size());
        m_at = std::min(m_text.find_first_not_of(' ', start), m_lineEnd);
        m_indent = m_at - start;
    }
    std::string_view rest() const { return m_text.substr(m_at, m_lineEnd - m_at); }

    /// 0 unless the rest of the line starts with "key: ", or is "key:".
    std::size_t keyLength() const
    {
        const auto line = rest();
        const auto isKeyCharacter = [](char c) { return isAlphanumeric(c) || c == '_'; };
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(line, isKeyCharacter) - line.begin());
        const auto after = line.substr(length);
        return length <= longestKey && (after == ":" || after.starts_with(": ")) ? length : 0;
    }

    // NOLINTBEGIN(misc-no-recursion): deepestIndent bounds the depth.
    bool readMapping(std::size_t indent)
    {
        if (m_indent != indent || indent > deepestIndent)
            return false;
        emitMark(YAML_MAPPING_START_EVENT);
        do {
            const auto length = keyLength();
            if (length == 0)
                return false;
            emitScalar(rest().substr(0, length), length, YAML_PLAIN_SCALAR_STYLE);
            m_at += length + 1;
            if (!(rest().empty() ? readBlock(indent) : readScalar(1)))
                return false;
        } while (m_indent == indent && m_at < m_text.size());
        emitMark(YAML_MAPPING_END_EVENT);
        return m_indent <= indent;
    }

    bool readBlock(std::size_t keyIndent)
    {
        enterLine(m_lineEnd + 1);
        if (rest().starts_with("- "))
            return m_indent >= keyIndent && readSequence(m_indent);
        return m_indent > keyIndent && readMapping(m_indent);
    }

    bool readSequence(std::size_t indent)
    {
        emitMark(YAML_SEQUENCE_START_EVENT);
        while (m_indent == indent && rest().starts_with("- ")) {
            m_at += 2;
            m_indent += 2;
            if (!(keyLength() > 0 ? readMapping(m_indent) : readScalar(0)))
                return false;
        }
        emitMark(YAML_SEQUENCE_END_EVENT);
        return m_indent <= indent;
    }
    // NOLINTEND(misc-no-recursion)

    /// A value that goes on in the next line is declined by the caller, which finds that line indented too far.
    bool readScalar(std::size_t spaces)
    {
        m_at += spaces;
        const auto value = rest();
        if (value.starts_with('\'') && value.find('\'', 1) == value.size() - 1)
            emitScalar(value.substr(1, value.size() - 2), value.size(), YAML_SINGLE_QUOTED_SCALAR_STYLE);
        else if (!value.empty() && (isAlphanumeric(value.front()) || value.front() == '/') && !value.ends_with(' ')
                 && !value.ends_with(':') && !value.contains(": ") && !value.contains('#'))
            emitScalar(value, value.size(), YAML_PLAIN_SCALAR_STYLE);
        else
            return false;
        enterLine(m_lineEnd + 1);
        return true;
    }

    yaml_event_t eventHere(yaml_event_type_t type, std::size_t length) const
    {
        yaml_event_t event{};
        event.type = type;
        event.start_mark.index = m_at;
        event.end_mark.index = m_at + length;
        return event;
    }

    void emitMark(yaml_event_type_t type) { m_take(eventHere(type, 0)); }

    void emitScalar(std::string_view value, std::size_t writtenLength, yaml_scalar_style_t style)
    {
        auto event = eventHere(YAML_SCALAR_EVENT, writtenLength);
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): libyaml's struct has no const, and nothing writes.
        event.data.scalar.value = reinterpret_cast<yaml_char_t*>(const_cast<char*>(value.data()));
        event.data.scalar.length = value.size();
        event.data.scalar.style = style;
        m_take(event);
    }

    std::string_view m_text;
    Take m_take;
    std::size_t m_at = 0;
    std::size_t m_lineEnd = 0;
    std::size_t m_indent = 0;
};

} // namespace bindery::wiki
