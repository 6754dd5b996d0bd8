#include "repair/formats/jsonrag/Frame.h"

#include "model/codecs/JsonText.h"
#include "model/io/Text.h"
#include "repair/formats/jsonrag/Edits.h"

#include <utility>

namespace bindery::jsonrag {
namespace {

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

Frame frameOfBroken(const Contents& contents)
{
    const auto& layout = contents.layout;
    const auto* documents = layout.find(contents.documentsMember());
    const auto* chunks = layout.find(chunksName);
    Frame frame;
    auto text = std::string(layout.bytes.substr(0, layout.byteOrderMarks * byteOrderMark.size())) + '{';
    const auto startMember = [&](std::string_view name) {
        text.append(text.back() == '{' ? "" : ",").append(json::quoted(name)).append(":");
    };
    const auto addList = [&](std::string_view name) {
        startMember(name);
        frame.gaps.push_back({name == chunksName, std::exchange(text, "]") + '['});
    };
    if (documents == nullptr)
        addList(contents.documentsMember());
    for (const auto& member : layout.members) {
        if (&member == documents || &member == chunks) {
            addList(member.name);
        } else if (isWholeIn(layout, member)) {
            startMember(member.name);
            text += member.value;
        }
    }
    if (chunks == nullptr)
        addList(chunksName);
    frame.end = text + (layout.breakage ? strandedMembers(layout) : "") + '}';
    return frame;
}

} // namespace

Frame Frame::ofWhole(const Contents& contents)
{
    const auto& layout = contents.layout;
    const auto* documents = layout.find(contents.documentsMember());
    const auto* chunks = layout.find(chunksName);
    Frame frame;
    std::size_t at = 0;
    const auto takeUpTo = [&](std::size_t end) {
        const auto text = layout.bytes.substr(at, end - at);
        at = end;
        return text;
    };
    for (const auto* list : {std::min(documents, chunks), std::max(documents, chunks)}) {
        auto& gap = frame.gaps.emplace_back(list == chunks);
        gap.before = takeUpTo(layout.offsetOf(list->value) + 1);
        for (const auto& record : list->records) {
            gap.separators.push_back(takeUpTo(layout.offsetOf(record.text)));
            at += record.text.size();
        }
        // What stands before the first record is the list's indentation.
        if (!gap.separators.empty()) {
            gap.before += gap.separators.front();
            gap.usualSeparator += gap.separators.front();
        }
    }
    frame.end = layout.bytes.substr(at);
    return frame;
}

Frame Frame::of(const Contents& contents)
{
    return !contents.layout.breakage && contents.hasBothLists() ? ofWhole(contents) : frameOfBroken(contents);
}

void Frame::fill(const Lists& lists, const std::function<void(std::string_view)>& take) const
{
    for (const auto& gap : gaps) {
        take(gap.before);
        const auto& records = gap.holdsChunks ? lists.chunks : lists.documents;
        bool isFirst = true;
        for (std::size_t place = 0; place < records.size(); ++place) {
            if (records[place].empty())
                continue;
            if (!std::exchange(isFirst, false))
                take(place < gap.separators.size() ? gap.separators[place] : gap.usualSeparator);
            take(records[place].text());
        }
    }
    take(end);
}

std::string rebuilt(const Contents& contents, const Lists& lists)
{
    std::string text;
    text.reserve(contents.layout.bytes.size());
    Frame::of(contents).fill(lists, [&](std::string_view piece) { text += piece; });
    return text;
}

} // namespace bindery::jsonrag
