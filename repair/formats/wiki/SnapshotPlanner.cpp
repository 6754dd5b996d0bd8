#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "repair/formats/wiki/Planning.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

using State = SnapshotFile::State;

QString shortId(const SnapshotFile& file)
{
    return escapedForDisplay(file.id.substr(0, 8));
}

/// The generations that `current` could name, judged by content alone.
std::vector<const SnapshotFile*> candidatesOf(const SnapshotScope& scope)
{
    for (const auto matches : {&SnapshotFile::matchesFields, &SnapshotFile::matchesPages}) {
        std::vector<const SnapshotFile*> found;
        for (const auto& file : scope.files) {
            if (file.*matches)
                found.push_back(&file);
        }
        if (!found.empty())
            return found;
    }
    return {};
}

void planPointer(Planning& planning, const SnapshotScope& scope)
{
    auto repair = planning.start(kinds::badPointer, scope.pointerPath, Tr::tr("Point agents at a valid snapshot"));
    repair.dependsOnAllItems = true;
    const auto candidates = candidatesOf(scope);
    if (const auto& gap = planning.gap()) {
        repair.refuse(Tr::tr("%1 Until it can be, no snapshot is known to match the pages.").arg(*gap));
    } else if (candidates.empty()) {
        repair.refuse(Tr::tr("No valid snapshot matches the pages. Run “pk snapshot” to publish one."));
    } else {
        if (candidates.size() > 1) {
            repair.repairClass = RepairClass::Choice;
            for (const auto* file : candidates)
                repair.options.push_back({file->id.substr(0, 12), Tr::tr("Snapshot %1").arg(shortId(*file))});
        }
        planning.decide(repair);
        const auto& chosen = **std::ranges::find_if(
            candidates, [&](const SnapshotFile* file) { return file->id.starts_with(repair.option); });
        repair.details
            << Tr::tr("Snapshot %1 is whole, and its ids, titles and bodies match the pages.").arg(shortId(chosen));
        repair.steps = {Step::write(scope.pointerPath, scope.pointer ? std::optional(*scope.pointer) : std::nullopt,
                                    chosen.id + "\n\n")};
        repair.steps.front().get<WriteFile>().newMode = 0600;
    }
    planning.add(std::move(repair));
}

void planRemoval(Planning& planning, const SnapshotFile& file)
{
    const bool torn = file.state == State::Torn;
    auto repair =
        planning.start(torn ? kinds::tornSnapshot : kinds::orphanSnapshot, file.path,
                       (torn ? Tr::tr("Set aside the damaged snapshot %1") : Tr::tr("Set aside the old snapshot %1"))
                           .arg(shortId(file)));
    repair.repairClass = RepairClass::Choice;
    repair.dependsOnAllItems = !torn;
    // What a torn file holds is unknown, so it is never deleted along with the orphans.
    repair.steps = {Step::setAside(file.path, file.hash, file.size, !torn)};
    if (torn)
        repair.details << Tr::tr("pk cannot load it. Afterwards, run “pk snapshot” to publish a whole one.");
    else if (file.matchesPages)
        repair.details << Tr::tr("It holds nothing that the pages do not.");
    else
        repair.details << Tr::tr("It may hold the only copy of earlier text of your pages.");
    planning.decide(repair);

    const auto gap = torn ? std::nullopt : planning.gap();
    if (gap)
        repair.refuse(Tr::tr("%1 Until it can be, this snapshot may hold its only good copy.").arg(*gap));
    else if (!file.idsOnlyHere.empty())
        repair.refuse(
            Tr::tr("It holds %n page(s) that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.",
                   nullptr, plural(file.idsOnlyHere.size()))
                .arg(excerpt(file.idsOnlyHere.front())));
    planning.add(std::move(repair));
}

} // namespace

void planSnapshots(Planning& planning)
{
    for (const auto& scope : planning.scan().snapshots) {
        if (scope.pointerIsBroken())
            planPointer(planning, scope);
        for (const auto& file : scope.files) {
            if (file.state == State::Torn || (file.state == State::Valid && scope.live && scope.named() != &file))
                planRemoval(planning, file);
        }
    }
}

} // namespace bindery::wiki
