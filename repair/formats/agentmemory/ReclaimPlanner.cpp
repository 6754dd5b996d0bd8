#include "model/Tr.h"
#include "model/formats/agentmemory/Codes.h"
#include "repair/formats/agentmemory/Planning.h"

#include <algorithm>
#include <ranges>

namespace bindery::agentmemory {
namespace {

/// Returns whether it added any step.
bool setAside(Repair& repair, const ShardSet& generation, bool provenOrphan)
{
    const auto before = repair.steps.size();
    for (const auto& [number, file] : generation.shards) {
        if (whyShardStays(*file).isEmpty())
            repair.steps.push_back(Step::setAside(file->name, file->hash, file->status.size, provenOrphan));
    }
    return repair.steps.size() > before;
}

void planOneNewer(Planning& planning, const Index& index, const ShardSet& generation)
{
    const auto& scan = planning.scan();
    auto repair = Planning::start(kinds::newer, generation.key(),
                                  Tr::tr("Decide on the newer generation %1 of the %2")
                                      .arg(escapedForDisplay(generation.id), nounOf(index.kind)));
    repair.answers = planning.findings(kinds::newer, generation.key());
    const auto whyStays = whyGenerationStays(scan, index, generation);
    if (generation.isGapless() && scan.whyNoManifest(index).isEmpty()
        && scan.whyUnfit(generation, planning.progress()).isEmpty())
        repair.options.push_back({std::string(promoteOption), Tr::tr("Make it the live one")});
    if (whyStays.isEmpty())
        repair.options.push_back({std::string(setAsideOption), Tr::tr("Set it aside")});
    planning.decide(repair);
    if (repair.options.empty()) {
        repair.refuse(whyStays);
    } else if (repair.option == promoteOption) {
        promote(planning, repair, generation);
    } else {
        repair.details << Tr::tr(
            "The live index was verified and stays. What only this generation holds stays out of searches.");
        setAsideByChoice(planning, repair, generation);
    }
    planning.add(std::move(repair));
}

} // namespace

QString whyGenerationStays(const Scan& scan, const Index& index, const ShardSet& generation)
{
    if (auto reason = index.layout == Index::Layout::None ? index.whyHeld : scan.whyNoReclaim(index); !reason.isEmpty())
        return reason;
    if (scan.rootRemains().mentions.contains(generation.id) || scan.pendingMentions.contains(generation.id))
        return Tr::tr("Another manifest, or one that was never put in place, names it.");
    for (const auto& [number, file] : generation.shards) {
        if (scan.needsTrailer(*file))
            return Tr::tr("“%1” lacks only its trailer. Put that back first, which may mend the index.")
                .arg(excerpt(file->scope));
        if (const auto reason = whyShardStays(*file); !reason.isEmpty())
            return Tr::tr("Its shard %1 must stay. %2").arg(QString::number(number), reason);
    }
    return {};
}

void setAsideByChoice(const Planning& planning, Repair& repair, const ShardSet& generation)
{
    setAside(repair, generation, false);
    for (const auto& vector : generation.onlyVectors) {
        if (!planning.mergedVectors.contains(vector.id))
            repair.losses.push_back({vector.id, Tr::tr("The live index lacks its vector, which would be set aside.")});
    }
}

void planNewer(Planning& planning, const Index& index)
{
    // Newest first: only one can become live, and that leaves the others as orphans.
    for (const auto& generation : std::views::reverse(index.generations)) {
        if (generation.role == GenerationRole::Newer)
            planOneNewer(planning, index, generation);
    }
}

void planReclaim(Planning& planning, const Index& index)
{
    auto repair = Planning::start(kinds::orphan, namesOf(index.kind).id, {});
    repair.repairClass = RepairClass::Safe;
    std::size_t count = 0;
    bool holdsDeleted = false;
    for (const auto& generation : index.generations) {
        if (generation.role != GenerationRole::Orphan || !generation.onlyVectors.empty()
            || !setAside(repair, generation, true))
            continue;
        ++count;
        std::ranges::copy(planning.findings(kinds::orphan, generation.key()), std::back_inserter(repair.answers));
        holdsDeleted =
            holdsDeleted
            || std::ranges::any_of(generation.memoryIds, std::bind_front(&Scan::isDeleted, &planning.scan()));
    }
    const auto reason = planning.scan().whyNoReclaim(index);
    const bool isUndecided =
        !index.isSound() && std::ranges::count(index.generations, GenerationRole::Undetermined, &ShardSet::role) > 0;
    if (count == 0 && !isUndecided)
        return;
    repair.title =
        count == 0
            ? Tr::tr("Reclaim generations of the %1").arg(nounOf(index.kind))
            : Tr::tr("Reclaim %n orphaned generation(s) of the %1", nullptr, plural(count)).arg(nounOf(index.kind));
    if (index.layout == Index::Layout::Retired)
        repair.details << Tr::tr("This store's agentmemory builds BM25 at each start, and no manifest names them.");
    else if (index.layout == Index::Layout::Shards)
        repair.details << Tr::tr(
            "The live generation was verified, no manifest names these, and none is newer than it.");
    else
        repair.details << Tr::tr("The index that replaced them was verified, and no manifest names them.");
    if (index.kind == IndexKind::Vectors)
        repair.details << Tr::tr("No row has its only vector in them.");
    if (holdsDeleted)
        repair.details << Tr::tr(
            "They still hold memories that you deleted, and go on doing so until the space is freed.");
    if (reason.isEmpty())
        planning.decide(repair);
    else
        repair.refuse(reason);
    planning.add(std::move(repair));
}

} // namespace bindery::agentmemory
