#include "repair/formats/jsonrag/Edits.h"

#include "model/codecs/JsonText.h"
#include "model/io/Hash.h"
#include "model/io/Text.h"

#include <algorithm>
#include <ranges>
#include <utility>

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

/// A number that damage follows may have had more digits.
bool isCutNumber(std::string_view value, std::string_view rest)
{
    return isDigits(value.substr(value.size() - 1)) && rest.substr(0, 1).find_first_of(",} \n\r\t") != 0;
}

/// The list with these records in the place of its own, and with the white space that it has between them.
std::string refilled(const RootMember& list, const std::vector<std::string>& records)
{
    const auto& old = list.records;
    const auto startOf = [&](const Element& record) {
        return static_cast<std::size_t>(record.text.data() - list.value.data());
    };
    const auto endOf = [&](const Element& record) { return startOf(record) + record.text.size(); };
    const auto indentation = old.empty() ? "" : list.value.substr(1, startOf(old.front()) - 1);
    auto text = std::string("[").append(indentation);
    const auto emptySize = text.size();
    for (std::size_t place = 0; place < records.size(); ++place) {
        if (records[place].empty())
            continue;
        if (text.size() > emptySize && place < old.size())
            text.append(list.value.substr(endOf(old[place - 1]), startOf(old[place]) - endOf(old[place - 1])));
        else if (text.size() > emptySize)
            text.append(",").append(indentation);
        text.append(records[place]);
    }
    return text.append(list.value.substr(old.empty() ? 1 : endOf(old.back())));
}

std::string spliced(const Contents& contents, const Lists& lists)
{
    const auto& layout = contents.layout;
    const auto* documents = layout.find(contents.documentsMember());
    const auto* chunks = layout.find(chunksName);
    std::string text;
    text.reserve(layout.bytes.size());
    std::size_t copied = 0;
    for (const auto* list : {std::min(documents, chunks), std::max(documents, chunks)}) {
        const auto start = layout.offsetOf(list->value);
        text.append(layout.bytes.substr(copied, start - copied))
            .append(refilled(*list, list == chunks ? lists.chunks : lists.documents));
        copied = start + list->value.size();
    }
    return text.append(layout.bytes.substr(copied));
}

/// The root's members that follow the end of a list on the far side of the damage, each with a comma before it.
std::string strandedMembers(const Layout& layout)
{
    constexpr std::string_view whiteSpace = " \n\r\t";
    const auto& stranded = layout.breakage->stranded;
    std::string text;
    for (auto record = stranded.begin(); record != stranded.end(); ++record) {
        const auto start = layout.offsetOf(record->text) + record->text.size();
        const auto end = record + 1 == stranded.end() ? layout.bytes.size() : layout.offsetOf((record + 1)->text);
        const auto gap = layout.bytes.substr(start, end - start);
        const auto bracket = gap.find_first_not_of(whiteSpace);
        if (bracket == std::string_view::npos || gap[bracket] != ']')
            continue;
        const auto comma = gap.find_first_not_of(whiteSpace, bracket + 1);
        if (comma == std::string_view::npos || gap[comma] != ',')
            continue;
        const auto object = std::string("{").append(gap.substr(comma + 1));
        for (const auto& member : wholeMembersOf(object)) {
            if (!isListName(member.name))
                text.append(",").append(member.text);
        }
    }
    return text;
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

bool isWholeIn(const Layout& layout, const RootMember& member)
{
    return !member.value.empty()
           && !isCutNumber(member.value, layout.bytes.substr(layout.offsetOf(member.value) + member.value.size()));
}

Lists::Lists(const Contents& contents)
{
    const auto textOf = [](const Element* record) { return std::string(record->text); };
    std::ranges::transform(contents.documents, std::back_inserter(documents), textOf);
    std::ranges::transform(contents.chunks, std::back_inserter(chunks), textOf);
}

std::string rebuilt(const Contents& contents, const Lists& lists)
{
    const auto& layout = contents.layout;
    if (!layout.breakage && contents.hasBothLists())
        return spliced(contents, lists);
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
        const bool isWhole = isWholeIn(layout, member);
        if (isEdited || isWhole)
            separate();
        if (isEdited)
            appendList(text, member.name, &member == chunks ? lists.chunks : lists.documents);
        else if (isWhole)
            text.append(json::quoted(member.name)).append(":").append(member.value);
    }
    if (chunks == nullptr) {
        separate();
        appendList(text, chunksName, lists.chunks);
    }
    return text + (layout.breakage ? strandedMembers(layout) : "") + '}';
}

} // namespace bindery::jsonrag
