#include "repair/formats/agentmemory/AgentMemoryRepairer.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "repair/formats/agentmemory/OwnerActivity.h"
#include "repair/formats/agentmemory/Planning.h"
#include "repair/formats/agentmemory/Salvage.h"

namespace bindery::agentmemory {
namespace {

/// A version is a generation's id, its key, or the path of one of its shards.
std::vector<const ShardSet*> generationsNamed(const Scan& scan, const std::string& version)
{
    const auto shard = parseShardScope(scopeOfFile(nameOf(version)).value_or(""));
    const bool isInStore = !version.contains('/') || canonicalPath(std::string(parentOf(version))) == scan.tree.root();
    std::vector<const ShardSet*> named;
    for (const auto& index : scan.indexes) {
        for (const auto& generation : index.generations) {
            if (generation.id == version || generation.key() == version
                || (shard && isInStore && shard->kind == index.kind && shard->generation == generation.id))
                named.push_back(&generation);
        }
    }
    return named;
}

/// With BM25 alone the worker starts without vectors and never rebuilds them; with vectors alone it discards them.
void noteLoneManifest(const Planning& planning, Plan& plan)
{
    const auto& remains = planning.scan().rootRemains();
    const bool leavesOneOut = std::ranges::any_of(planning.scan().indexes, [&](const Index& index) {
        return !index.generations.empty() && !index.isRetired() && index.layout != Index::Layout::Buckets
               && !planning.newManifests.contains(index.kind)
               && remains.manifest(index.kind).state == Manifest::State::Absent
               && remains.unsharded(index.kind).empty();
    });
    if (leavesOneOut && !planning.newManifests.empty())
        plan.notes << Tr::tr("This restores the manifest of one index. Make a generation of the other live too, before "
                             "agentmemory starts.");
}

void planPromotionOf(const Inspection& inspection, const std::string& version, Plan& plan)
{
    const Selection nothingElse;
    Planning planning(inspection, nothingElse, plan);
    const auto& scan = planning.scan();
    const auto named = generationsNamed(scan, version);
    if (named.size() != 1)
        return plan.blockers.push_back(
            {Refusal::VersionUnknown,
             (named.empty() ? Tr::tr("This store has no generation “%1”. “versions” lists them.")
                            : Tr::tr("Both indexes have a generation “%1”. Put “bm25:” or “vectors:” before it."))
                 .arg(excerpt(version))});
    const auto& generation = *named.front();
    const auto& index = scan.index(generation.kind);
    if (generation.role == GenerationRole::Live && index.isSound()) {
        plan.notes << Tr::tr("Generation %1 is the live one already.").arg(escapedForDisplay(generation.id));
        return;
    }
    Repair repair{.id = "promote:" + generation.key(),
                  .repairClass = RepairClass::Choice,
                  .title = Tr::tr("Make %1 the live %2").arg(escapedForDisplay(generation.id), nounOf(index.kind)),
                  .selected = true};
    for (const auto* kind : {&kinds::broken, &kinds::hopeless, &kinds::unclaimed})
        std::ranges::copy(planning.findings(*kind, namesOf(index.kind).id), std::back_inserter(repair.answers));
    promote(planning, repair, generation);
    noteLoneManifest(planning, plan);
    planning.add(std::move(repair));
}

} // namespace

const Format& AgentMemoryRepairer::format() const
{
    return *findFormat(formatName);
}

void AgentMemoryRepairer::plan(const Inspection& inspection, const Selection& selection, Plan& plan) const
{
    Planning planning(inspection, selection, plan);
    planTemporaries(planning);
    planTrailers(planning);
    if (planning.replacesIndexFile) {
        plan.notes << Tr::tr(
            "A file of an index is put in place, so the indexes are left for another look afterwards.");
    } else {
        const auto& indexes = planning.scan().indexes;
        planLedgers(planning);
        if (!planBucketCount(planning)) {
            for (const auto& index : indexes)
                planManifests(planning, index);
        }
        for (const auto planIndex : {planOnlyVectors, planNewer, planReclaim}) {
            for (const auto& index : indexes)
                planIndex(planning, index);
        }
        noteLoneManifest(planning, plan);
    }
    planSalvages(planning);
    planAuditLogs(planning);
}

bool AgentMemoryRepairer::planPromotion(const Inspection& inspection, const std::string& version, Plan& plan) const
{
    planPromotionOf(inspection, version, plan);
    return true;
}

Result<> AgentMemoryRepairer::salvage(const Inspection& inspection, const std::string& path, const std::string& bytes,
                                      RecordSink& sink) const
{
    return salvageFile(scanOf(inspection), path, bytes, sink);
}

LockAttempt<OwnerLock> AgentMemoryRepairer::tryLock(const Store& /*store*/, const WritableFolder& /*root*/,
                                                    const Clock& /*clock*/) const
{
    return std::make_unique<OwnerLock>();
}

std::optional<Refusal> AgentMemoryRepairer::findOwnerActivity(const Inspection& before,
                                                              const std::set<std::string>& ours, bool thorough) const
{
    auto refusal = findReturnedEngine(before);
    return refusal || !before.details ? refusal : findChangedFile(scanOf(before), ours, thorough);
}

bool AgentMemoryRepairer::namesFiles(const std::string& path) const
{
    return !path.contains('/') && scopeOfFile(path) == scopes::root;
}

std::vector<std::string> AgentMemoryRepairer::filesNamedBy(const std::string& /*path*/, const std::string& bytes) const
{
    std::vector<std::string> names;
    const auto root = parseRoot(bytes).value_or(Root());
    for (const auto& manifest : root.manifests) {
        for (const auto& shard : manifest.shards)
            names.push_back(fileNameOf(shardScope(shard.name)));
    }
    return names;
}

QString AgentMemoryRepairer::likelyWriter(const Inspection& /*inspection*/, const Finding& finding) const
{
    if (finding.kind == &kinds::orphan)
        return Tr::tr("A generation's name is never used twice, so a backup or a sync has probably restored it.");
    if (finding.kind == &kinds::onlyVectors)
        return Tr::tr("agentmemory drops its vectors when it cannot read them at a start, as when the engine is slow.");
    if (finding.cause == "trailer")
        return Tr::tr("The likely writer is an editor or a script that takes the file for plain JSON.");
    if (finding.kind == &kinds::dangerousLedger)
        return Tr::tr("The likely writer is a build of agentmemory that keeps a ledger.");
    return Tr::tr(
        "The likely cause is an engine that is stopped while it writes. Stop agentmemory first, and its engine "
        "a few seconds later.");
}

} // namespace bindery::agentmemory
