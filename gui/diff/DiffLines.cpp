#include "gui/diff/DiffLines.h"

#include <algorithm>

namespace bindery::gui {
namespace {

using Range = DiffPage::Range;

/// Each half of a surrogate pair counts once, which gives an emoji its two columns.
int columnsOf(QChar character)
{
    constexpr char16_t firstWide = 0x2E80;
    constexpr char16_t firstHangul = 0x1100;
    constexpr char16_t lastHangul = 0x115F;
    const auto code = character.unicode();
    return (code >= firstWide && !character.isSurrogate()) || (code >= firstHangul && code <= lastHangul) ? 2 : 1;
}

/// Breaks after a space where there is one in the second half of the line.
std::vector<Range> wrapped(const QString& text, int columns)
{
    const auto size = static_cast<int>(text.size());
    std::vector<Range> parts;
    int start = 0;
    int width = 0;
    int afterSpace = 0;
    for (int at = 0; at < size; ++at) {
        width += columnsOf(text[at]);
        if (width > columns && at > start && !text[at].isLowSurrogate() && (text[at] != ' ' || width > columns + 1)) {
            at = afterSpace > (start + at) / 2 ? afterSpace : at;
            parts.push_back({start, at - start});
            start = at;
            width = columnsOf(text[at]);
        }
        if (text[at] == ' ')
            afterSpace = at + 1;
    }
    parts.push_back({start, size - start});
    return parts;
}

class LineMaker
{
public:
    LineMaker(const DiffPage& page, const DiffLayout& layout)
        : m_rows(page.rows)
        , m_layout(layout)
    {
    }

    std::vector<DiffLine> make()
    {
        const bool hasChanges = std::ranges::any_of(m_rows, &DiffPage::Row::isChange);
        for (std::size_t begin = 0, end = 0; begin < m_rows.size(); begin = end) {
            const auto& first = m_rows[begin];
            end = begin + 1;
            while (!first.note && end < m_rows.size() && !m_rows[end].note
                   && m_rows[end].isChange() == first.isChange())
                ++end;
            if (first.note)
                addRows(begin, end, false, true);
            else if (first.isChange())
                addChange(begin, end);
            else
                addUnchanged(begin, end, hasChanges);
        }
        return std::move(m_lines);
    }

private:
    void addRows(std::size_t begin, std::size_t end, bool withBefore, bool withAfter)
    {
        for (auto index = begin; index < end; ++index) {
            const auto& row = m_rows[index];
            const auto partsOf = [&](const DiffPage::Side& side, bool isWanted) {
                return isWanted && (side.number > 0 || row.note)
                           ? wrapped(side.text, row.note ? m_layout.noteColumns : m_layout.columns)
                           : std::vector<Range>();
            };
            const auto before = partsOf(row.before, withBefore);
            const auto after = partsOf(row.after, withAfter);
            for (std::size_t part = 0; part < std::max(before.size(), after.size()); ++part) {
                const auto partOf = [&](const std::vector<Range>& parts) {
                    return parts.empty() ? std::nullopt : std::optional(part < parts.size() ? parts[part] : Range());
                };
                m_lines.push_back({index, partOf(before), partOf(after), part > 0});
            }
        }
    }

    void addChange(std::size_t begin, std::size_t end)
    {
        const auto first = m_lines.size();
        addRows(begin, end, true, !m_layout.isUnified);
        if (m_layout.isUnified)
            addRows(begin, end, false, true);
        m_lines[first].startsChange = true;
    }

    void addUnchanged(std::size_t begin, std::size_t end, bool hasChanges)
    {
        constexpr std::size_t context = 3;
        constexpr std::size_t opening = 200;
        constexpr std::size_t fewestFolded = 3;
        const std::size_t afterChange = begin > 0 && m_rows[begin - 1].isChange() ? context : 0;
        const auto head = hasChanges ? afterChange : opening;
        const auto tail = end < m_rows.size() && m_rows[end].isChange() ? context : 0;
        if (end - begin < head + tail + fewestFolded || m_layout.unfolded.contains(begin + head))
            return addRows(begin, end, !m_layout.isUnified, true);
        addRows(begin, begin + head, !m_layout.isUnified, true);
        m_lines.push_back({.row = begin + head, .folded = end - begin - head - tail});
        addRows(end - tail, end, !m_layout.isUnified, true);
    }

    const std::vector<DiffPage::Row>& m_rows;
    const DiffLayout& m_layout;
    std::vector<DiffLine> m_lines;
};

} // namespace

std::vector<DiffLine> layOut(const DiffPage& page, const DiffLayout& layout)
{
    return LineMaker(page, layout).make();
}

} // namespace bindery::gui
