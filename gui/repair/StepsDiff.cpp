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
        for (const auto& row : step.rows()) {
            if (row.kind != AlignedRow::Kind::Same && row.before.number > 0)
                add(QStringLiteral("%1 −").arg(row.before.number), excerpt(row.before.withoutEnding(), 2000),
                    Tone::Bad);
            if (row.kind != AlignedRow::Kind::Same && row.after.number > 0)
                add(QStringLiteral("%1 +").arg(row.after.number), excerpt(row.after.withoutEnding(), 2000), Tone::Good);
        }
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
