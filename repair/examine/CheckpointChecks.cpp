#include "repair/examine/CheckpointChecks.h"

#include "model/Tr.h"
#include "model/store/Capabilities.h"
#include "model/versions/Checkpoints.h"
#include "model/versions/GitHistory.h"
#include "repair/examine/Versions.h"

#include <algorithm>

namespace bindery {
namespace {

QString remedyFor(const std::string& version)
{
    const auto ifMeant = version.starts_with(commitPrefix)
                             ? Tr::tr("If you meant to remove it, commit that.")
                             : Tr::tr("If you meant to remove it, take a new checkpoint.");
    return Tr::tr("Compare the two, and restore what is missing (“promote PATH %1 --missing”).")
               .arg(escapedForDisplay(version))
           + ' ' + ifMeant;
}

/// The version that pages are set beside.
struct Baseline {
    std::string version;
    QString label;
};

void checkPage(Inspection& inspection, const Baseline& baseline, const std::string& key, const std::string& old,
               const std::string& now)
{
    const auto cut = cutOfPage(inspection.store, key, old, now);
    if (cut == Cut::None)
        return;
    inspection.findings.push_back(
        {.kind = &cutShortKind,
         .severity = cut == Cut::Trimmed ? Severity::Info : Severity::Warning,
         .path = key,
         .message = cut == Cut::Emptied
                        ? Tr::tr("Its text is gone. At %1 the page had %2.").arg(baseline.label, sizeText(old.size()))
                        : Tr::tr("Its end is gone. At %1 the page had %2, and now it has %3.")
                              .arg(baseline.label, sizeText(old.size()), sizeText(now.size())),
         .remedy = remedyFor(baseline.version),
         .cause = cut == Cut::Emptied ? "emptied" : "cut",
         .subject = baseline.version});
}

/// Only a file that has changed and has not grown is read again.
void findCutPages(Inspection& inspection, const VersionContents& last, std::int64_t number, const Progress& progress)
{
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    const Baseline baseline{checkpointVersion(number), Tr::tr("checkpoint %1").arg(number)};
    for (const auto& entry : last.entries) {
        const auto* item = inspection.findItem(entry.key);
        if (!tree || progress.cancelled() || item == nullptr || item->hash == entry.hash)
            continue;
        const auto now = tree->read(entry.key, entry.bytes);
        if (const auto old = now ? last.load(entry) : now)
            checkPage(inspection, baseline, entry.key, *old, *now);
    }
}

void checkAgainstHead(Inspection& inspection, const Progress& progress)
{
    const auto changed = filesChangedSinceHead(inspection.store);
    if (!changed && changed.error().kind != Error::Kind::UnknownVersion)
        inspection.findings.push_back({.kind = &refusedRepositoryKind,
                                       .severity = Severity::Info,
                                       .message = asSentence(changed.error().text()),
                                       .remedy = Tr::tr("Take a checkpoint, which serves as an earlier version too.")});
    if (!changed || changed->empty())
        return;
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    const auto head = filesAtCommit(inspection.store, "HEAD");
    const Baseline baseline{std::string(headVersion), Tr::tr("the last commit")};
    for (const auto& key : *changed) {
        if (!tree || !head || progress.cancelled() || inspection.findItem(key) == nullptr)
            continue;
        const auto old = (*head)->read(key);
        // Git may have given each line a carriage return.
        if (const auto now = old ? tree->read(key, 2 * old->size()) : old)
            checkPage(inspection, baseline, key, *old, *now);
    }
}

/// Whoever had Bindery set a file aside or remove a record has not lost it.
void dropWhatBinderyRemoved(VersionContents& last, const QDateTime& taken, const RepairLog& history)
{
    if (const auto away = history.takenAway(taken); !away.empty())
        std::erase_if(last.entries, [&](const VersionContents::Entry& entry) {
            return away.contains(JournalEntry::hashOfKey(entry.key));
        });
}

void findVanishedItems(Inspection& inspection, VersionContents last, std::int64_t number, Progress& progress)
{
    // Only what the store no longer has under its old key needs a closer look: it may have moved, or be unreadable.
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    if (std::ranges::all_of(last.entries, [&](const VersionContents::Entry& entry) {
            return entry.isItem ? inspection.findItem(entry.key) != nullptr : tree && tree->status(entry.key);
        }))
        return;
    const auto current = readCurrent(inspection.store, progress);
    const auto diff = current ? compareContents(std::make_shared<VersionContents>(std::move(last)), *current, progress)
                              : std::unexpected(current.error());
    if (!diff)
        return;
    // An item whose copy in the checkpoint is damaged has vanished all the same.
    const auto hasVanished = [&](const Change& change) {
        return change.after == nullptr && diff->after->gapAt(change.before->key) == nullptr;
    };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(diff->changes, hasVanished));
    if (count == 0)
        return;
    inspection.findings.push_back(
        {.kind = &vanishedKind,
         .severity = Severity::Warning,
         .message =
             Tr::tr("Checkpoint %1 has %n item(s) that the store no longer has, such as “%2”.", nullptr, plural(count))
                 .arg(QString::number(number), excerpt(std::ranges::find_if(diff->changes, hasVanished)->title)),
         .remedy = remedyFor(checkpointVersion(number)),
         .subject = checkpointVersion(number),
         .count = count});
}

} // namespace

void checkAgainstCheckpoint(Inspection& inspection, const RepairLog& history, Progress& progress)
{
    if (inspection.verdict() == Verdict::Unreadable || inspection.isPartial())
        return;
    const auto checkpoints = listCheckpoints(inspection.store);
    const bool hasPages = capabilityOf<HasPages>(inspection.store) != nullptr;
    if (checkpoints && checkpoints->empty()) {
        if (hasPages && !inspection.unreadable)
            checkAgainstHead(inspection, progress);
        return;
    }
    auto last = checkpoints ? openCheckpoint(inspection.store, checkpoints->back().number)
                            : std::unexpected(checkpoints.error());
    if (!last) {
        inspection.findings.push_back(
            {.kind = &unreadableHistoryKind,
             .severity = Severity::Info,
             .message = Tr::tr("The checkpoints cannot be read, so nobody looked for vanished items. %1.")
                            .arg(last.error().text()),
             .remedy = Tr::tr(
                 "Move that file away to start afresh, unless a newer Bindery wrote it. Nothing else depends on it.")});
        return;
    }
    inspection.hasCheckpoint = true;
    const auto number = checkpoints->back().number;
    if (const auto* index = capabilityOf<DerivedIndex>(inspection.store); index != nullptr && !inspection.unreadable) {
        std::ranges::move(index->findLossesSince(inspection, *last, checkpointVersion(number)),
                          std::back_inserter(inspection.findings));
        return;
    }
    std::erase_if(last->entries, std::mem_fn(&VersionContents::Entry::isOwnFile));
    dropWhatBinderyRemoved(*last, checkpoints->back().time, history);
    if (hasPages)
        findCutPages(inspection, *last, number, progress);
    findVanishedItems(inspection, std::move(*last), number, progress);
}

} // namespace bindery
