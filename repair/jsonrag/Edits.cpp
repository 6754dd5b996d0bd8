#include "repair/jsonrag/Edits.h"

#include "model/io/Hash.h"
#include "model/io/JsonText.h"
#include "model/io/Text.h"

#include <algorithm>
#include <ranges>

namespace bindery::jsonrag {
namespace {

void appendList(std::string& text, std::string_view name, const std::vector<std::string>& records)
{
    text.append(json::quoted(name)).append(":[");
    for (const auto& record : records) {
        if (!record.empty())
            text.append(text.back() == '[' ? "" : ",").append(record);
    }
    text += ']';
}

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
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        } else if (character == ' ' || character == '\n' || character == '\r' || character == '\t') {
            compact.append(text.substr(kept, at - kept));
            kept = at + 1;
        }
    }
    compact.append(text.substr(kept));
    return compact;
}

Lists::Lists(const Contents& contents)
{
    const auto textOf = [](const Record* record) { return std::string(record->text); };
    std::ranges::transform(contents.documents, std::back_inserter(documents), textOf);
    std::ranges::transform(contents.chunks, std::back_inserter(chunks), textOf);
}

std::string rebuilt(const Contents& contents, const Lists& lists)
{
    const auto& layout = contents.layout;
    const auto* documents = layout.find(contents.documentsMember());
    const auto* chunks = layout.find(chunksName);
    std::string text(layout.bytes.substr(0, layout.byteOrderMarks * byteOrderMark.size()));
    text.reserve(layout.bytes.size());
    text += '{';
    const auto separate = [&] { text += text.back() == '{' ? "" : ","; };
    if (documents == nullptr)
        appendList(text, contents.documentsMember(), lists.documents);
    for (const auto& member : layout.members) {
        const bool isEdited = &member == documents || &member == chunks;
        if (isEdited || !member.value.empty())
            separate();
        if (isEdited)
            appendList(text, member.name, &member == chunks ? lists.chunks : lists.documents);
        else if (!member.value.empty())
            text.append(json::quoted(member.name)).append(":").append(member.value);
    }
    if (chunks == nullptr) {
        separate();
        appendList(text, chunksName, lists.chunks);
    }
    return text + '}';
}

} // namespace bindery::jsonrag
