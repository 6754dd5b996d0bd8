#include "repair/formats/jsonrag/Edits.h"

#include "model/codecs/JsonText.h"
#include "model/io/Hash.h"
#include "model/io/Text.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace bindery::jsonrag {
namespace {

/// A number that damage follows may have had more digits.
bool isCutNumber(std::string_view value, std::string_view rest)
{
    return isDigits(value.substr(value.size() - 1)) && rest.substr(0, 1).find_first_of(",} \n\r\t") != 0;
}

/// Calls `visit` with each stretch of `text` in turn, and with whether it is a string.
template <typename Visit>
void splitAtStrings(std::string_view text, const Visit& visit)
{
    while (!text.empty()) {
        const bool isString = text.front() == '"';
        auto end = text.find('"', isString ? 1 : 0);
        // An odd number of backslashes escapes the quotation mark after them.
        while (isString && end != std::string_view::npos && (end - text.find_last_not_of('\\', end - 1)) % 2 == 0)
            end = text.find('"', end + 1);
        const auto stretch = text.substr(0, isString && end != std::string_view::npos ? end + 1 : end);
        visit(stretch, isString);
        text.remove_prefix(stretch.size());
    }
}

constexpr auto isWhiteSpace = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };

} // namespace

std::vector<RawMember> membersOf(std::string_view object)
{
    std::vector<RawMember> members;
    JsonReader reader(object);
    reader.enterObject();
    for (auto start = reader.offset(); reader.nextMember(); start = reader.offset()) {
        start = members.empty() ? start : object.find(',', start) + 1;
        auto name = reader.name();
        const auto value = reader.readRaw().value_or("");
        members.push_back({std::move(name), value, object.substr(start, reader.offset() - start)});
    }
    return members;
}

std::vector<RawMember> wholeMembersOf(std::string_view start)
{
    auto members = membersOf(start);
    std::erase_if(members, [&](const RawMember& member) {
        const auto end = static_cast<std::size_t>(member.text.data() - start.data()) + member.text.size();
        return member.value.empty() || isCutNumber(member.value, start.substr(end));
    });
    return members;
}

bool isEmptyValue(std::string_view value)
{
    constexpr std::size_t longest = 200;
    const auto compact = withoutWhiteSpace(value.substr(0, longest));
    return value.size() <= longest && (compact == "[]" || compact == "{}" || compact == "\"\"" || compact == "null");
}

std::string withoutMembers(std::string_view object, const std::function<bool(const RawMember&)>& goes)
{
    const auto members = membersOf(object);
    const auto startOf = [&](const RawMember& member) {
        return static_cast<std::size_t>(member.text.data() - object.data());
    };
    auto copied = members.empty() ? 0 : startOf(members.front());
    std::string text(object.substr(0, copied));
    bool isFirst = true;
    for (const auto& member : members) {
        const auto separator = object.substr(copied, startOf(member) - copied);
        copied = startOf(member) + member.text.size();
        if (!goes(member))
            text.append(std::exchange(isFirst, false) ? "" : separator).append(member.text);
    }
    return text.append(object.substr(copied));
}

std::string objectOf(const std::vector<RawMember>& members)
{
    std::string text = "{";
    for (const auto& member : members)
        text.append(text.size() > 1 ? "," : "").append(member.text);
    return text + '}';
}

std::string withField(std::string_view object, Field field, std::string_view value)
{
    const auto name = fieldName(field);
    auto members = membersOf(object);
    const auto lastFirst = std::views::reverse(members);
    if (const auto found = std::ranges::find(lastFirst, name, &RawMember::name);
        found != lastFirst.end() && !value.empty())
        return std::string(object).replace(static_cast<std::size_t>(found->value.data() - object.data()),
                                           found->value.size(), value);
    const auto added = json::quoted(name).append(":").append(value);
    std::erase_if(members, [&](const RawMember& member) { return member.name == name; });
    if (!value.empty())
        members.push_back({.text = added});
    return objectOf(members);
}

std::string withoutWhiteSpace(std::string_view text)
{
    std::string compact;
    compact.reserve(text.size());
    splitAtStrings(text, [&](std::string_view stretch, bool isString) {
        if (isString || std::ranges::count_if(stretch, isWhiteSpace) == 0)
            compact += stretch;
        else
            std::ranges::remove_copy_if(stretch, std::back_inserter(compact), isWhiteSpace);
    });
    return compact;
}

std::size_t sizeWithoutWhiteSpace(std::string_view text)
{
    auto size = text.size();
    splitAtStrings(text, [&](std::string_view stretch, bool isString) {
        size -= isString ? 0 : static_cast<std::size_t>(std::ranges::count_if(stretch, isWhiteSpace));
    });
    return size;
}

bool isWholeIn(const Layout& layout, const RootMember& member)
{
    return !member.value.empty()
           && !isCutNumber(member.value, layout.bytes.substr(layout.offsetOf(member.value) + member.value.size()));
}

} // namespace bindery::jsonrag
