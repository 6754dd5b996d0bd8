#include "model/Tr.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/formats/agentmemory/Rows.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "repair/formats/agentmemory/Planning.h"

#include <QLocale>

#include <algorithm>
#include <ranges>

namespace bindery::agentmemory {
namespace {

/// The generation that the audit log last saw published. The log is flushed by itself, so this is only a suggestion.
std::string lastPublished(const Scan& scan, IndexKind kind)
{
    std::pair<std::string, std::string> latest;
    for (const auto& file : scan.listing.files) {
        const auto bytes = file.scope.starts_with(scopes::auditPrefix) ? readFile(scan.tree, file).value_or("") : "";
        const auto rows = salvageRows(bytes);
        for (const auto& row : rows.members()) {
            if (!row.value.contains("manifest_publish"))
                continue;
            const auto fields = json::object(row.value).value_or(json::Object());
            const auto details = json::object(fields["details"]).value_or(json::Object());
            const auto time = json::string(fields["timestamp"]).value_or("");
            if (json::string(details["action"]) == "manifest_publish"
                && json::string(details["manifestKey"]) == namesOf(kind).manifestKey
                && json::string(details["result"]).value_or("").starts_with("committed") && time >= latest.first)
                latest = {time, json::string(details["generation"]).value_or("")};
        }
    }
    return latest.second;
}

QString timeText(const ShardSet& generation)
{
    return generation.time ? bindery::timeText(QDateTime::fromMSecsSinceEpoch(*generation.time))
                           : escapedForDisplay(generation.id);
}

/// The loss gate lists what can be made out of a broken index, which may not be all of it.
void addUnlistedLoss(Repair& repair, const Index& index)
{
    if (index.isBroken() && !index.content->listsAllIds)
        repair.losses.push_back({std::string(namesOf(index.kind).manifestKey),
                                 Tr::tr("Part of the live %1 cannot be read, so it may have held more than is listed.")
                                     .arg(nounOf(index.kind))});
}

/// Lets the user pick among `candidates`, with `suggested` first and the rest newest first.
void offer(Planning& planning, Repair& repair, std::vector<const ShardSet*> candidates, const std::string& suggested)
{
    std::ranges::reverse(candidates);
    std::ranges::stable_partition(candidates, [&](const ShardSet* generation) { return generation->id == suggested; });
    repair.hasDefaultOption = candidates.front()->id == suggested;
    for (const auto* generation : candidates) {
        const auto count = planning.scan().contentOf(*generation, Depth::Ids, planning.progress())->documents.size();
        repair.options.push_back(
            {generation->id, Tr::tr("%1, with %n document(s)", nullptr, plural(count)).arg(timeText(*generation))});
    }
    planning.decide(repair);
    promote(planning, repair, **std::ranges::find(candidates, repair.option, &ShardSet::id));
}

QString alreadyDecided(IndexKind kind)
{
    return Tr::tr("Another repair in this plan already decides which %1 is live.").arg(nounOf(kind));
}

QString whyNoReset(const Planning& planning, const Index& index)
{
    const auto& scan = planning.scan();
    for (const auto& file : scan.listing.files) {
        const bool isSource = holdsItems(file.scope) || file.scope == scopes::sessions;
        if (isSource && (file.state != ScopeFile::State::Loads || file.hasRival))
            return Tr::tr("“%1” cannot be read, so a rebuild would leave its rows out. Restore it first.")
                .arg(excerpt(file.scope));
    }
    for (const auto& file : scan.listing.files) {
        const bool isPart = file.scope == scopes::root || file.scope.starts_with(namesOf(index.kind).shardPrefix);
        if (isPart && scan.needsTrailer(file))
            return Tr::tr("“%1” lacks only its trailer. Put that back first, which may mend the index.")
                .arg(excerpt(file.scope));
    }
    const auto reason = scan.whyNoManifest(index);
    // An agentmemory that no longer stores BM25 needs nothing removed to rebuild it.
    const auto& words = scan.index(IndexKind::Bm25);
    return reason.isEmpty() && words.layout != Index::Layout::Retired ? scan.whyNoManifest(words) : reason;
}

void reset(Planning& planning, Repair& repair, const Index& index)
{
    if (const auto reason = whyNoReset(planning, index); !reason.isEmpty())
        return repair.refuse(reason);
    planning.decide(repair);
    if (repair.selected && planning.newManifests.contains(IndexKind::Bm25))
        return repair.refuse(alreadyDecided(IndexKind::Bm25));
    repair.details << Tr::tr(
        "At its next start agentmemory rebuilds both indexes from your memories and observations. It "
        "embeds all of them again, which takes time, and money with a paid provider.")
                   << Tr::tr("No shard is removed. Once it has saved the new indexes, the old ones can be reclaimed.");
    // Only the absence of BM25 makes the worker rebuild anything.
    std::vector<Planning::Edit> edits;
    for (const auto kind : {IndexKind::Bm25, index.kind})
        edits.insert(edits.end(), {{namesOf(kind).manifestKey, ""}, {namesOf(kind).unshardedKey, ""}});
    addUnlistedLoss(repair, index);
    planning.editRoot(repair, edits);
    if (repair.selected)
        planning.resets.insert({IndexKind::Bm25, index.kind});
}

/// Without an embedding provider the worker never saves vectors again, so waiting would not get rid of them.
void offerSettingAside(Planning& planning, Repair& repair, const Index& index)
{
    repair.title = Tr::tr("Set aside the incomplete generations of the %1").arg(nounOf(index.kind));
    for (const auto& generation : index.generations) {
        if (const auto reason = whyGenerationStays(planning.scan(), index, generation); !reason.isEmpty())
            return repair.refuse(reason);
        setAsideByChoice(planning, repair, generation);
    }
    repair.details << Tr::tr("No manifest names them, and none can become the live one.");
    if (!repair.losses.empty())
        repair.details << Tr::tr("To keep the vectors that are whole, let agentmemory save a new index first, and then "
                                 "bring them back into it.");
    repair.options = {{std::string(setAsideOption), Tr::tr("Set them aside")}};
    planning.decide(repair);
}

void planLostManifest(Planning& planning, const Index& index, const std::vector<const ShardSet*>& candidates)
{
    const auto& scan = planning.scan();
    const auto& kind = scan.root ? kinds::unclaimed : kinds::rootUnreadable;
    const auto id = namesOf(index.kind).id;
    auto repair = Planning::start(kind, id, Tr::tr("Rebuild the manifest of the %1").arg(nounOf(index.kind)));
    repair.answers = planning.findings(kind, scan.root ? id : scan.rootFile()->name);
    if (repair.answers.empty())
        return;
    if (const auto reason = scan.whyNoManifest(index); !reason.isEmpty()) {
        repair.refuse(reason);
    } else if (!candidates.empty()) {
        // A manifest that outlasted the damage knows better than the audit log, which may lag.
        const auto& named = scan.rootRemains().manifest(index.kind).liveIds;
        const bool isNamed = named.size() == 1 && std::ranges::count(candidates, *named.begin(), &ShardSet::id) > 0;
        const auto published = lastPublished(scan, index.kind);
        offer(planning, repair, candidates, isNamed ? *named.begin() : published);
        if (named.contains(repair.option))
            repair.details << Tr::tr("What is left of the damaged file names it.");
        if (repair.option == published)
            repair.details << Tr::tr("The audit log names it as the last one that was published.");
    } else if (!scan.root && index.kind == IndexKind::Bm25) {
        repair.title = Tr::tr("Reset the %1").arg(nounOf(index.kind));
        reset(planning, repair, index);
    } else if (scan.root) {
        offerSettingAside(planning, repair, index);
    } else {
        return;
    }
    planning.add(std::move(repair));
}

void planBroken(Planning& planning, const Index& index, const std::vector<const ShardSet*>& candidates)
{
    const auto& kind = candidates.empty() ? kinds::hopeless : kinds::broken;
    const auto title =
        candidates.empty() ? Tr::tr("Reset the %1") : Tr::tr("Replace the broken %1 with a complete generation");
    auto repair = Planning::start(kind, namesOf(index.kind).id, title.arg(nounOf(index.kind)));
    repair.answers = planning.findings(kind, namesOf(index.kind).id);
    if (candidates.empty())
        reset(planning, repair, index);
    else
        offer(planning, repair, candidates, candidates.back()->id);
    planning.add(std::move(repair));
}

} // namespace

void promote(Planning& planning, Repair& repair, const ShardSet& generation)
{
    const auto& scan = planning.scan();
    const auto& index = scan.index(generation.kind);
    auto reason = scan.whyNoManifest(index);
    reason = reason.isEmpty() ? scan.whyUnfit(generation, planning.progress()) : reason;
    if (reason.isEmpty() && !generation.isGapless())
        reason = Tr::tr("Two files claim one of its shards.");
    if (reason.isEmpty() && repair.selected
        && (planning.newManifests.contains(index.kind) || planning.resets.contains(index.kind)))
        reason = alreadyDecided(index.kind);
    if (!reason.isEmpty())
        return repair.refuse(reason);

    const auto content = scan.contentOf(generation, Depth::Ids, planning.progress());
    repair.details << Tr::tr("Generation %1, of %2, becomes the live %3. It holds %n document(s). No shard is removed.",
                             nullptr, plural(content->documents.size()))
                          .arg(escapedForDisplay(generation.id), timeText(generation), nounOf(index.kind));
    if (index.kind == IndexKind::Bm25 && index.isBroken())
        repair.details << Tr::tr(
            "That saves embedding everything again, but observations made since then stay out of keyword search.");
    for (const auto& document : content->documents) {
        if (scan.isDeleted(document.id) && !(index.content && index.content->holds(document.id)))
            repair.returning.push_back(document.id);
    }
    addUnlistedLoss(repair, index);
    planning.editRoot(repair,
                      {{namesOf(index.kind).manifestKey, manifestText(index.kind, generation.id, content->lengths)}});
    if (repair.selected)
        planning.newManifests.insert(index.kind);
}

void planManifests(Planning& planning, const Index& index)
{
    const auto& scan = planning.scan();
    if (!scan.root || index.layout == Index::Layout::None)
        planLostManifest(planning, index, scan.wholeSpares(index, planning.progress()));
    else if (index.isBroken() && index.layout != Index::Layout::Buckets)
        planBroken(planning, index, scan.wholeSpares(index, planning.progress()));
}

void planLedgers(Planning& planning)
{
    constexpr std::size_t mostNamed = 20;
    const auto& root = planning.scan().root;
    if (!root)
        return;
    for (const auto& ledger : root->ledgers) {
        if (ledger.isMalformed || ledger.dangers.empty())
            continue;
        auto repair = Planning::start(
            kinds::dangerousLedger, ledger.key,
            Tr::tr("Drop %n dangerous item(s) from the ledger “%1”", nullptr, plural(ledger.dangers.size()))
                .arg(escapedForDisplay(ledger.key)));
        repair.answers = planning.findings(kinds::dangerousLedger, ledger.key);
        for (const auto& danger : ledger.dangers | std::views::take(mostNamed))
            repair.details << Tr::tr("“%1” is no longer listed for deletion.").arg(excerpt(danger));
        planning.decide(repair);
        planning.editRoot(repair, {{ledger.key, ledger.cleaned}});
        planning.add(std::move(repair));
    }
}

} // namespace bindery::agentmemory
