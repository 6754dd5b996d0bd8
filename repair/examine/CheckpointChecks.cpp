#include "repair/examine/CheckpointChecks.h"

#include "model/Tr.h"
#include "model/store/Capabilities.h"
#include "model/versions/Checkpoints.h"
#include "repair/examine/Versions.h"

#include <algorithm>

namespace bindery {
namespace {

QString remedyFor(const std::string& version)
{
    return Tr::tr("Compare the two, and restore what is missing (“promote PATH %1 --missing”). If you meant to remove "
                  "it, take a new checkpoint.")
        .arg(escapedForDisplay(version));
}

/// Only a file that has changed and has not grown is read again.
void findCutPages(Inspection& inspection, const VersionContents& last, std::int64_t number, const Progress& progress)
{
    const auto& format = formatOf(inspection.store);
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    for (const auto& entry : last.entries) {
        const auto* item = inspection.findItem(entry.key);
        if (!tree || progress.cancelled() || item == nullptr || item->hash == entry.hash)
            continue;
        const auto now = tree->read(entry.key, entry.bytes);
        const auto old = now ? last.load(entry) : now;
        const auto cut = old ? cutOf(format.decode(last, entry, *old), format.decode(last, entry, *now)) : Cut::None;
        if (cut == Cut::None)
            continue;
        const auto message = cut == Cut::Emptied
                                 ? Tr::tr("Its text is gone. At checkpoint %1 the page had %2.")
                                 : Tr::tr("Its end is gone. At checkpoint %1 the page had %2, and now it has %3.");
        inspection.findings.push_back(
            {.kind = &cutShortKind,
             .severity = cut == Cut::Trimmed ? Severity::Info : Severity::Warning,
             .path = entry.key,
             .message = cut == Cut::Emptied
                            ? message.arg(QString::number(number), sizeText(old->size()))
                            : message.arg(QString::number(number), sizeText(old->size()), sizeText(now->size())),
             .remedy = remedyFor(checkpointVersion(number)),
             .cause = cut == Cut::Emptied ? "emptied" : "cut",
             .subject = checkpointVersion(number)});
    }
}

void findVanishedItems(Inspection& inspection, VersionContents last, std::int64_t number, Progress& progress)
{
    // Only what the store no longer has under its old key needs a closer look: it may have moved, or be unreadable.
    if (std::ranges::all_of(last.entries, [&](const VersionContents::Entry& entry) {
            return inspection.findItem(entry.key) != nullptr;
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

void checkAgainstCheckpoint(Inspection& inspection, Progress& progress)
{
    if (inspection.verdict() == Verdict::Unreadable || inspection.isPartial())
        return;
    const auto checkpoints = listCheckpoints(inspection.store);
    if (checkpoints && checkpoints->empty())
        return;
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
    const auto& format = formatOf(inspection.store);
    if (const auto* index = capabilityOf<DerivedIndex>(inspection.store); index != nullptr && !inspection.unreadable) {
        std::ranges::move(index->findLossesSince(inspection, *last, checkpointVersion(number)),
                          std::back_inserter(inspection.findings));
        return;
    }
    std::erase_if(last->entries, [&](const VersionContents::Entry& entry) { return !entry.isItem; });
    if (format.shape() == Shape::FileForEachItem)
        findCutPages(inspection, *last, number, progress);
    findVanishedItems(inspection, std::move(*last), number, progress);
}

} // namespace bindery
