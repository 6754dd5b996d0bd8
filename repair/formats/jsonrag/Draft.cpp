#include "repair/formats/jsonrag/Draft.h"

#include "model/io/Text.h"
#include "repair/formats/jsonrag/Edits.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace bindery::jsonrag {
namespace {

/// Puts the records into the last list of this name. False if there is none, or a record is no JSON.
bool addRecords(Layout& layout, std::string_view name, const std::vector<RecordText>& records,
                std::deque<std::string>& texts)
{
    const auto lastFirst = std::views::reverse(layout.members);
    const auto list = std::ranges::find(lastFirst, name, &RootMember::name);
    if (list == lastFirst.end() || !list->isList)
        return false;
    list->records.clear();
    list->records.reserve(records.size());
    for (const auto& record : records) {
        if (record.empty())
            continue;
        const auto* unchanged = record.unchanged();
        const auto element = unchanged != nullptr ? *unchanged : readElement(texts.emplace_back(record.text()));
        if (!element)
            return false;
        list->records.push_back(*element);
    }
    list->count = list->records.size();
    return true;
}

/// The records that are left out take their separators with them, so that each other record keeps its own.
void closeUp(Frame::Gap& gap, const std::vector<RecordText>& records)
{
    std::vector<std::string_view> kept;
    for (std::size_t place = 0; place < std::min(records.size(), gap.separators.size()); ++place) {
        if (!records[place].empty())
            kept.push_back(gap.separators[place]);
    }
    gap.separators = std::move(kept);
}

} // namespace

Draft::Draft(const Contents& scanned)
    : m_contents(std::shared_ptr<void>(), &scanned)
{
}

void Draft::forEachPiece(const std::function<void(std::string_view)>& take) const
{
    if (m_frame)
        m_frame->fill(Lists(*m_contents), take);
    else
        take(m_contents->layout.bytes);
}

std::string Draft::bytes() const
{
    std::string text;
    text.reserve(size());
    forEachPiece([&](std::string_view piece) {
        if (m_isCompact)
            text += withoutWhiteSpace(piece);
        else
            text += piece;
    });
    return text;
}

std::size_t Draft::size() const
{
    std::size_t total = 0;
    forEachPiece([&](std::string_view piece) { total += m_isCompact ? sizeWithoutWhiteSpace(piece) : piece.size(); });
    return total;
}

Draft Draft::holding(Layout layout) const
{
    auto next = *this;
    next.m_contents = std::make_shared<const Contents>(std::move(layout));
    next.m_frame.reset();
    return next;
}

Draft Draft::framed(Frame frame, const Lists& lists) const
{
    const auto readAfresh = [&] {
        std::string text;
        frame.fill(lists, [&](std::string_view piece) { text += piece; });
        return replacedBy(std::move(text));
    };
    const auto documentsMember = m_contents->documentsMember();
    auto layout =
        m_frame ? m_contents->layout
                : readLayout(m_texts->emplace_back(frame.gaps.at(0).before + frame.gaps.at(1).before + frame.end));
    // The separators of an abridged file hold the records that the reader passed over.
    if (m_contents->layout.isAbridged || layout.breakage
        || !addRecords(layout, documentsMember, lists.documents, *m_texts)
        || !addRecords(layout, chunksName, lists.chunks, *m_texts))
        return readAfresh();
    if (m_contents->layout.invalidUtf8) {
        std::size_t offset = 0;
        layout.invalidUtf8.reset();
        frame.fill(lists, [&](std::string_view piece) {
            if (const auto at = layout.invalidUtf8 ? std::nullopt : firstInvalidUtf8(piece))
                layout.invalidUtf8 = offset + *at;
            offset += piece.size();
        });
    }
    auto next = holding(std::move(layout));
    // A mend can turn a store into a legacy one, whose documents are in another list than the frame leaves out.
    if (next.m_contents->documentsMember() != documentsMember)
        return readAfresh();
    for (auto& gap : frame.gaps)
        closeUp(gap, gap.holdsChunks ? lists.chunks : lists.documents);
    next.m_frame = std::make_shared<const Frame>(std::move(frame));
    return next;
}

Draft Draft::with(const Lists& lists) const
{
    return framed(m_frame ? *m_frame : Frame::of(*m_contents), lists);
}

Draft Draft::replacedBy(std::string bytes) const
{
    return holding(readLayout(m_texts->emplace_back(std::move(bytes))));
}

Draft Draft::inOnePiece() const
{
    return m_frame ? replacedBy(bytes()) : *this;
}

Draft Draft::compacted() const
{
    // Contents holds the layout's bytes to the owner's limit, so the frame is compacted at once and read again.
    auto frame = m_frame ? *m_frame : Frame::of(*m_contents);
    for (auto* text : {&frame.gaps.at(0).before, &frame.gaps.at(1).before, &frame.end})
        *text = withoutWhiteSpace(*text);
    auto next = *this;
    next.m_frame.reset();
    next.m_isCompact = true;
    return next.framed(std::move(frame), Lists(*m_contents));
}

Draft Draft::withoutByteOrderMarks() const
{
    auto layout = m_contents->layout;
    const auto size = std::exchange(layout.byteOrderMarks, 0) * byteOrderMark.size();
    layout.bytes.remove_prefix(size);
    if (layout.breakage)
        layout.breakage->fault.offset -= size;
    if (layout.invalidUtf8)
        *layout.invalidUtf8 -= size;
    return holding(std::move(layout));
}

Draft Draft::cutAt(std::size_t offset) const
{
    return holding(readLayout(m_contents->layout.bytes.substr(0, offset)));
}

Draft Draft::closed() const
{
    auto frame = Frame::ofWhole(*m_contents);
    frame.end += '}';
    return framed(std::move(frame), Lists(*m_contents));
}

} // namespace bindery::jsonrag
