#include "gui/repair/StepsDiff.h"

#include "model/Tr.h"

#include <ranges>
#include <span>
#include <unordered_map>

namespace bindery::gui {
namespace {

class ChangeText
{
public:
    void addLosses(const Repair& repair, const Inspection& inspection)
    {
        std::unordered_map<std::string_view, std::string_view> titles;
        for (const auto& item : repair.losses.empty() ? std::span<const Item>() : inspection.items)
            titles.emplace(item.id, item.title);
        for (const auto& [id, reason] : repair.losses) {
            const auto title = titles.find(id);
            const bool isTitled = title != titles.end() && title->second != id;
            add({},
                isTitled ? Tr::tr("Loses “%1” (%2). %3").arg(excerpt(title->second), shown(id), reason)
                         : Tr::tr("Loses “%1”. %2").arg(shown(id), reason),
                Tone::Bad);
        }
        for (const auto& id : repair.returning)
            add({}, Tr::tr("Brings back “%1”, which was deleted.").arg(shown(id)), Tone::Warning);
    }

    /// The files of one generation stand under one heading.
    void addSteps(const std::vector<Step>& steps, const Inspection& inspection)
    {
        std::unordered_map<std::string_view, const Generation*> owners;
        for (const auto& generation : inspection.generations) {
            for (const auto& path : generation.paths)
                owners.emplace(path, &generation);
        }
        const Generation* previous = nullptr;
        for (const auto& step : steps) {
            const auto* owner = step.kind == Step::Kind::SetAside ? owners[step.path] : nullptr;
            if (owner == nullptr)
                add({}, step.describe(), Tone::Note);
            else if (owner != previous)
                add({}, Tr::tr("From generation %1 (%2):").arg(excerpt(owner->id, 44), sizeText(owner->bytes)),
                    Tone::Note);
            if (owner != nullptr)
                add(sizeText(step.bytes), shown(step.path), Tone::Plain);
            else
                addDiff(step);
            previous = owner;
        }
    }

    CodeView::Content take()
    {
        m_content.text = m_lines.join('\n');
        return std::move(m_content);
    }

private:
    void add(const QString& gutter, const QString& text, Tone tone)
    {
        m_lines << text;
        m_content.gutter << gutter;
        if (tone != Tone::Plain)
            m_content.marks.push_back({{static_cast<int>(m_lines.size())}, tone});
    }

    void addDiff(const Step& step)
    {
        constexpr std::size_t mostLines = 2000;
        constexpr unsigned contextLines = 2;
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

    CodeView::Content m_content;
    QStringList m_lines;
};

} // namespace

CodeView::Content describeChanges(const Repair& repair, const Inspection& inspection)
{
    ChangeText text;
    text.addLosses(repair, inspection);
    text.addSteps(repair.steps, inspection);
    return text.take();
}

} // namespace bindery::gui
