#include "gui/repair/StepsDiff.h"

#include "model/Tr.h"

#include <ranges>

namespace bindery::gui {

CodeView::Content describeChanges(const Repair& repair, const Inspection& inspection)
{
    constexpr std::size_t mostLines = 2000;
    constexpr unsigned contextLines = 3;
    CodeView::Content content;
    QStringList lines;
    const auto add = [&](const QString& gutter, const QString& text, Tone tone) {
        lines << text;
        content.gutter << gutter;
        if (tone != Tone::Plain)
            content.marks.push_back({{static_cast<int>(lines.size())}, tone});
    };
    std::unordered_map<std::string_view, std::string_view> titles;
    for (const auto& item : repair.losses.empty() ? std::span<const Item>() : inspection.items)
        titles.emplace(item.id, item.title);
    for (const auto& [id, reason] : repair.losses) {
        const auto title = titles.find(id);
        add({},
            title == titles.end() ? Tr::tr("Loses “%1”. %2").arg(shown(id), reason)
                                  : Tr::tr("Loses “%1” (%2). %3").arg(excerpt(title->second), shown(id), reason),
            Tone::Bad);
    }
    for (const auto& id : repair.returning)
        add({}, Tr::tr("Brings back “%1”, which was deleted.").arg(shown(id)), Tone::Warning);
    for (const auto& step : repair.steps) {
        add({}, step.describe(), step.kind == Step::Kind::Write ? Tone::Note : Tone::Plain);
        const auto diff = step.diff(contextLines);
        for (const auto& line : diff | std::views::take(mostLines)) {
            // Spelling out what is invisible is the only way to show a byte-order mark being removed.
            const auto text = excerpt(line.text, 2000);
            if (line.kind == DiffLine::Kind::Gap)
                add({}, QStringLiteral("⋯"), Tone::Plain);
            else if (line.kind == DiffLine::Kind::Removed)
                add(QStringLiteral("%1 −").arg(line.oldNumber), text, Tone::Bad);
            else if (line.kind == DiffLine::Kind::Added)
                add(QStringLiteral("%1 +").arg(line.newNumber), text, Tone::Good);
            else
                add(QStringLiteral("%1  ").arg(line.newNumber), text, Tone::Plain);
        }
        if (diff.size() > mostLines)
            add({}, Tr::tr("… and %n more", nullptr, plural(diff.size() - mostLines)), Tone::Note);
    }
    content.text = lines.join('\n');
    return content;
}

} // namespace bindery::gui
