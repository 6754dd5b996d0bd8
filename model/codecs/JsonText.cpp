#include "model/codecs/JsonText.h"

#include "model/codecs/JsonReader.h"
#include "model/io/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace bindery::json {
namespace {

template <typename Real>
std::string shortestTextOf(Real number)
{
    if (!std::isfinite(number))
        return "null";
    std::array<char, 32> buffer{};
    const std::string text(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), number).ptr);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

void appendMember(std::string& text, std::string_view name, std::string_view value)
{
    if (!value.empty())
        text.append(text.size() > 1 ? "," : "").append(quoted(name)).append(":").append(value);
}

void appendShortened(std::string& result, std::string_view string)
{
    constexpr std::size_t longest = 4000;
    if (string.size() <= longest) {
        result += string;
        return;
    }
    // Neither a character nor an escape may be cut in two.
    auto end = longest;
    while (end > 1 && ((static_cast<unsigned char>(string[end]) & 0xC0U) == 0x80U || string[end - 1] == '\\'))
        --end;
    result.append(string.substr(0, end)).append("…\"");
}

std::optional<Object> objectIn(std::string_view text, JsonReader::Dialect dialect)
{
    JsonReader reader(text, dialect);
    std::vector<Member> members;
    for (reader.enterObject(); reader.nextMember();)
        members.push_back({reader.name(), reader.readRaw().value_or("")});
    return reader.finish() ? std::optional(Object(std::move(members))) : std::nullopt;
}

} // namespace

Object::Object(std::vector<Member> members)
    : m_members(std::move(members))
{
    const auto notBefore = [](const Member& one, const Member& other) { return one.name >= other.name; };
    if (std::ranges::adjacent_find(m_members, notBefore) == m_members.end())
        return;
    std::vector<std::size_t> order(m_members.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::less(),
                             [&](std::size_t at) -> const std::string& { return m_members[at].name; });
    for (auto at = order.size(); at-- > 1;) {
        if (m_members[order[at]].name == m_members[order[at - 1]].name)
            m_members[order[at - 1]].value = std::exchange(m_members[order[at]].value, {});
    }
    std::erase_if(m_members, [](const Member& member) { return member.value.empty(); });
}

std::string_view Object::operator[](std::string_view name) const
{
    const auto found = std::ranges::find(m_members, name, &Member::name);
    return found == m_members.end() ? std::string_view() : found->value;
}

const Member* Object::findUnknown(std::span<const std::string_view> known) const
{
    const auto found = std::ranges::find_if(
        m_members, [&](const Member& member) { return std::ranges::count(known, member.name) == 0; });
    return found == m_members.end() ? nullptr : &*found;
}

std::string Object::with(std::string_view name, std::string_view value) const
{
    std::string result = "{";
    for (const auto& member : m_members)
        appendMember(result, member.name, member.name == name ? value : member.value);
    if (!has(name))
        appendMember(result, name, value);
    return result + '}';
}

std::string Object::text() const
{
    return with({}, (*this)[{}]);
}

std::optional<Object> object(std::string_view text)
{
    return objectIn(text, JsonReader::Dialect::JavaScript);
}

std::optional<Object> pythonObject(std::string_view text)
{
    return objectIn(text, JsonReader::Dialect::Python);
}

std::optional<std::vector<std::string_view>> array(std::string_view text)
{
    JsonReader reader(text);
    std::vector<std::string_view> values;
    for (reader.enterArray(); reader.nextElement();)
        values.push_back(reader.readRaw().value_or(""));
    return reader.finish() ? std::optional(std::move(values)) : std::nullopt;
}

std::optional<std::string> string(std::string_view text)
{
    JsonReader reader(text);
    std::string value(reader.readString().value_or(""));
    return reader.finish() ? std::optional(std::move(value)) : std::nullopt;
}

std::optional<double> number(std::string_view text)
{
    JsonReader reader(text);
    const auto value = reader.readNumber();
    return reader.finish() ? value : std::nullopt;
}

std::optional<std::uint64_t> count(std::string_view text)
{
    const auto value = number(text).value_or(-1);
    if (value < 0 || value > 0x1p53 || value != std::floor(value))
        return std::nullopt;
    return static_cast<std::uint64_t>(value);
}

std::string quoted(std::string_view text)
{
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    std::string result = "\"";
    for (const char c : text) {
        if (const auto at = special.find(c); at != std::string_view::npos)
            result.append(1, '\\').append(1, "\"\\bfnrt"[at]);
        else if (static_cast<unsigned char>(c) < ' ')
            result += "\\u00" + QByteArray(1, c).toHex().toStdString();
        else
            result += c;
    }
    return result + '"';
}

std::string quotedLossy(std::string_view bytes)
{
    return firstInvalidUtf8(bytes) ? json::quoted(fromUtf8Lossy(bytes).toStdString()) : json::quoted(bytes);
}

std::string realOf(double number)
{
    return shortestTextOf(number);
}

std::string realOf(float number)
{
    return shortestTextOf(number);
}

std::string objectOf(const std::map<std::string, std::string>& members)
{
    std::string text = "{";
    for (const auto& [name, value] : members)
        text.append(text.size() > 1 ? "," : "").append(quotedLossy(name)).append(":").append(value);
    return text + '}';
}

std::string arrayOf(const std::vector<std::string>& values)
{
    std::string result = "[";
    for (const auto& value : values)
        result.append(result.size() > 1 ? "," : "").append(value);
    return result + ']';
}

std::string pretty(std::string_view text, std::size_t mostBytes)
{
    std::string result;
    std::size_t depth = 0;
    bool wasOpener = false;
    while (!text.empty() && result.size() < mostBytes) {
        const char c = text.front();
        const auto token = c == '"' ? JsonReader(text).readRaw().value_or(text) : text.substr(0, 1);
        text.remove_prefix(token.size());
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t')
            continue;
        const bool isCloser = c == '}' || c == ']';
        depth -= isCloser && depth > 0 ? 1 : 0;
        if (wasOpener != isCloser || result.ends_with(','))
            result.append("\n").append(2 * depth, ' ');
        appendShortened(result, token);
        result += c == ':' ? " " : "";
        wasOpener = c == '{' || c == '[';
        depth += wasOpener ? 1 : 0;
    }
    return result + (text.empty() ? "\n" : "\n…\n");
}

} // namespace bindery::json
