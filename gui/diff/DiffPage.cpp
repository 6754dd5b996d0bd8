#include "gui/diff/DiffPage.h"

#include "model/Tr.h"

#include <algorithm>

namespace bindery::gui {
namespace {

std::size_t characterStart(std::string_view text, std::size_t offset)
{
    offset = std::min(offset, text.size());
    while (offset > 0 && offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U)
        --offset;
    return offset;
}

std::string_view endingOf(const Cell& cell)
{
    return std::string_view(cell.text).substr(cell.withoutEnding().size());
}

/// Of a very long line, the part around its first difference.
DiffPage::Side sideOf(const Cell& cell, bool showsEnding)
{
    constexpr std::size_t longest = 8000;
    constexpr std::size_t lead = 200;
    const auto line = cell.withoutEnding();
    const auto firstMark = cell.marks.empty() ? 0 : cell.marks.front().first;
    auto at = line.size() > longest && firstMark > lead ? characterStart(line, firstMark - lead) : 0;
    const auto end = characterStart(line, at + longest);
    DiffPage::Side side{cell.number, at > 0 ? QStringLiteral("…") : QString()};
    const auto append = [&](const QString& text, bool isMarked) {
        if (isMarked && !text.isEmpty())
            side.marks.push_back({static_cast<int>(side.text.size()), static_cast<int>(text.size())});
        side.text += text;
    };
    const auto takeUpTo = [&](std::size_t offset, bool isMarked) {
        offset = std::clamp(characterStart(line, offset), at, end);
        append(escapedForDisplay(replaced(line.substr(at, offset - at), "\t", "    ")), isMarked);
        at = offset;
    };
    for (const auto& [markBegin, markEnd] : cell.marks) {
        takeUpTo(markBegin, false);
        takeUpTo(markEnd, true);
    }
    takeUpTo(end, false);
    if (end < line.size())
        side.text += ' ' + Tr::tr("… (the line is %1 long)").arg(sizeText(line.size()));
    else if (showsEnding)
        append(escapedForDisplay(endingOf(cell)), true);
    return side;
}

} // namespace

void DiffPage::addNote(const QString& text, Tone tone, const QString& label)
{
    rows.push_back({.before = {.text = label}, .after = {.text = text}, .note = tone});
}

void DiffPage::addRows(const std::vector<AlignedRow>& aligned, const QString& rowLanguage)
{
    // Lines are wrapped on the GUI thread.
    constexpr std::size_t mostChanges = 20'000;
    if (language.isEmpty())
        language = rowLanguage;
    const auto differs = [](const AlignedRow& row) { return row.kind != AlignedRow::Kind::Same; };
    for (auto row = aligned.begin(); row != aligned.end(); ++row) {
        if (differs(*row) && ++m_changes > mostChanges) {
            const auto rest = static_cast<int>(std::count_if(row, aligned.end(), differs));
            return addNote(Tr::tr("%n more changed line(s) are not shown.", nullptr, rest), Tone::Warning);
        }
        const bool showsEnding =
            row->kind == AlignedRow::Kind::Changed && row->before.withoutEnding() == row->after.withoutEnding();
        rows.push_back({row->kind, sideOf(row->before, showsEnding), sideOf(row->after, showsEnding), std::nullopt,
                        !language.isEmpty() && rowLanguage == language});
    }
}

QString DiffPage::plainText() const
{
    QStringList lines;
    for (const auto& row : rows) {
        if (row.isChange() && row.before.number > 0)
            lines << "- " + row.before.text;
        if (row.note)
            lines << row.after.text;
        else if (row.after.number > 0)
            lines << (row.isChange() ? "+ " : "  ") + row.after.text;
    }
    return lines.join('\n');
}

} // namespace bindery::gui
