#include "gui/repair/StepsDiff.h"

#include "model/Tr.h"

#include <span>
#include <unordered_map>

namespace bindery::gui {
namespace {

void addLosses(DiffPage& page, const Repair& repair, const Inspection& inspection)
{
    std::unordered_map<std::string_view, std::string_view> titles;
    for (const auto& item : repair.losses.empty() ? std::span<const Item>() : inspection.items) {
        titles.emplace(item.id, item.title);
        titles.emplace(item.key, item.title);
    }
    for (const auto& loss : repair.losses) {
        const auto& id = loss.identity();
        const auto title = titles.find(id);
        const bool isTitled =
            title != titles.end() && title->second != id && !loss.reason.contains(excerpt(title->second, 100));
        page.addNote(loss.sentence(isTitled ? Tr::tr("“%1” (%2)").arg(excerpt(title->second), escapedForDisplay(id))
                                            : QString()),
                     loss.isOverwritten ? Tone::Warning : Tone::Bad);
    }
    for (const auto& item : repair.partial)
        page.addNote(Tr::tr("Leaves “%1” partial. %2").arg(escapedForDisplay(item.identity()), item.reason),
                     Tone::Warning);
    for (const auto& id : repair.returning)
        page.addNote(Tr::tr("Brings back “%1”, which was deleted.").arg(escapedForDisplay(id)), Tone::Warning);
}

/// The files of one generation stand under one heading.
void addSteps(DiffPage& page, const std::vector<Step>& steps, const Inspection& inspection)
{
    std::unordered_map<std::string_view, const Generation*> owners;
    for (const auto& generation : inspection.generations) {
        for (const auto& path : generation.paths)
            owners.emplace(path, &generation);
    }
    const Generation* previous = nullptr;
    for (const auto& step : steps) {
        const auto* owner = step.is<SetAside>() ? owners[step.path] : nullptr;
        if (owner == nullptr)
            page.addNote(step.describe(), Tone::Note);
        else if (owner != previous)
            page.addNote(Tr::tr("From generation %1 (%2):").arg(excerpt(owner->id, 44), sizeText(owner->bytes)),
                         Tone::Note);
        if (owner != nullptr)
            page.addNote(escapedForDisplay(step.path), Tone::Plain, sizeText(step.bytes));
        else if (const auto* write = step.as<WriteFile>())
            page.addRows(step.rows(), write->language);
        previous = owner;
    }
}

} // namespace

DiffPage describeChanges(const Repair& repair, const Inspection& inspection, bool withLosses)
{
    DiffPage page;
    if (withLosses)
        addLosses(page, repair, inspection);
    for (const auto& sentence : repair.restored)
        page.addNote(sentence, Tone::Good);
    addSteps(page, repair.steps, inspection);
    return page;
}

} // namespace bindery::gui
