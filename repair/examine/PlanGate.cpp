#include "repair/examine/PlanGate.h"

#include "model/io/Paths.h"
#include "model/records/Losses.h"
#include "model/records/Stream.h"
#include "model/store/Capabilities.h"
#include "repair/examine/Rehearsal.h"
#include "repair/plan/Repairer.h"
#include "repair/plan/Vetting.h"

#include <algorithm>

namespace bindery {
namespace {

using Files = Result<std::shared_ptr<const FileSource>>;

/// Where each rewritten file is judged by itself, a new one can only add.
bool needsWholeStore(const Step& step, const Store& store)
{
    const bool onlyAdds = step.is<WriteFile>() && !step.before && repairCapabilityOf<Salvager>(store) != nullptr;
    return step.changesData() && !isJudgedByFile(step, store) && !onlyAdds;
}

/// The files were read, and the owner can serve nothing from them. An error of the system leaves that open.
bool isDamage(const Error& error)
{
    return error.number == 0;
}

Result<RecordDigests> digestsOf(const Store& store, const Files& files)
{
    BINDERY_TRY(files);
    RecordDigests digests;
    Progress unwatched;
    BINDERY_TRY(readRecords(store, *files, digests, unwatched));
    return digests;
}

/// Decodes only the items that the other version does not have byte for byte.
Result<RecordDigests> digestsOfChanged(const Result<VersionContents>& version, const Result<VersionContents>& other)
{
    BINDERY_TRY(version);
    auto changed = *version;
    std::erase_if(changed.entries, [&](const VersionContents::Entry& entry) {
        const auto* same = other ? other->find(entry.key) : nullptr;
        return same != nullptr && same->hash == entry.hash;
    });
    RecordDigests digests;
    Progress unwatched;
    BINDERY_TRY(readRecords(changed, digests, unwatched));
    return digests;
}

/// What a removal is there to remove is listed already, and must not be mistaken for a record that takes over its id.
Result<RecordDigests> withoutRemoved(Result<RecordDigests> digests, const Plan& plan)
{
    for (const auto& repair : plan.repairs) {
        for (auto key = repair.removes.begin(); digests && repair.selected && key != repair.removes.end(); ++key)
            digests->forget(*key);
    }
    return digests;
}

std::vector<Loss> lossesBetween(const Store& store, const Plan& plan, const Files& before, const Files& after)
{
    const std::string place(nameOf(locationOf(store)));
    const auto compare = [&](const Result<RecordDigests>& old, const Result<RecordDigests>& now) {
        return before && !old && isDamage(old.error()) ? std::vector<Loss>() : findLosses(place, old, now);
    };
    const auto& format = formatOf(store);
    if (format.holdsRecords())
        return compare(withoutRemoved(digestsOf(store, before), plan), digestsOf(store, after));
    Progress unwatched;
    const auto read = [&](const Files& files) {
        return files ? format.readContents(store, *files, unwatched) : std::unexpected(files.error());
    };
    const auto old = read(before);
    const auto now = read(after);
    const auto* index = capabilityOf<DerivedIndex>(store);
    if (auto gate = index != nullptr && old && now ? index->gate(*old, *now, unwatched) : std::nullopt)
        return std::move(gate->lost);
    return compare(digestsOfChanged(old, now), digestsOfChanged(now, old));
}

} // namespace

void gatePlan(const Store& store, Plan& plan)
{
    // The losses belong to the whole plan. They are listed under a choice if there is one, since that is the likelier
    // cause.
    Repair* bearer = nullptr;
    for (auto& repair : plan.repairs) {
        const bool isNeeded = repair.selected && std::ranges::any_of(repair.steps, [&](const Step& step) {
                                  return needsWholeStore(step, store);
                              });
        if (isNeeded && (bearer == nullptr || repair.repairClass < bearer->repairClass))
            bearer = &repair;
    }
    if (bearer == nullptr)
        return;
    // Both sides have the files that vet() has judged, so that nothing is said twice.
    const auto steps = plan.steps();
    auto judged = steps;
    std::erase_if(judged, [&](const Step* step) { return !isJudgedByFile(*step, store); });
    auto files = filesOnDisk(store.root);
    // Where each item is a file, a step can affect only the item at its path.
    if (files && formatOf(store).shape() == Shape::FileForEachItem && std::ranges::none_of(steps, &Step::movesFolder))
        files = onlyChangedBy(*files, steps);
    const auto after = [&](const std::vector<const Step*>& done) {
        return files ? filesAfter(store, *files, done) : files;
    };
    std::set<std::string> listed;
    for (const auto& loss : plan.losses())
        listed.insert(loss.identity());
    for (auto& loss : lossesBetween(store, plan, after(judged), after(steps))) {
        if (!listed.contains(loss.identity()) && !listed.contains(loss.id))
            bearer->losses.push_back(std::move(loss));
    }
}

} // namespace bindery
