#include "gui/repair/StepsDiff.h"

#include "model/Tr.h"
#include "model/diff/TextDiff.h"

#include <ranges>

namespace bindery::gui {

CodeView::Content diffOfSteps(const std::vector<Step>& steps)
{
    constexpr std::size_t mostLines = 2000;
    CodeView::Content content;
    QStringList lines;
    const auto add = [&](const QString& gutter, const QString& text, Tone tone) {
        lines << text;
        content.gutter << gutter;
        if (tone != Tone::Plain)
            content.marks.push_back({{static_cast<int>(lines.size())}, tone});
    };
    for (const auto& step : steps) {
        add({}, step.describe(), Tone::Note);
        const auto diff = diffText(step.oldContent, step.newContent);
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
