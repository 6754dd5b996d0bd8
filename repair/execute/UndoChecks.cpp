#include "repair/execute/UndoChecks.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "repair/execute/Quarantine.h"

#include <algorithm>
#include <ranges>

namespace bindery {
namespace {

bool namesFiles(const Store& store, const std::string& path)
{
    const auto* manifests = repairCapabilityOf<HasManifests>(store);
    return manifests != nullptr && manifests->namesFiles(path);
}

using State = JournalEntry::State;

bool isInEffect(const JournalEntry& entry)
{
    return entry.state == State::Applied || entry.state == State::PartlyUndone;
}

/// The files that later repairs have taken out of the store, each with the number of that repair.
std::map<std::string, int> removedAfter(const RepairLog& history, const JournalEntry& entry)
{
    std::map<std::string, int> removedBy;
    for (const auto& later : history.records) {
        for (const auto& logged : later.steps) {
            const bool isAway = !logged.skipped && (isInEffect(later) || logged.purged);
            if (later.number > entry.number && logged.step.is<SetAside>() && isAway)
                removedBy[logged.step.path] = later.number;
        }
    }
    return removedBy;
}

std::set<std::string> writtenBy(const JournalEntry& entry)
{
    std::set<std::string> paths;
    for (const auto& logged : entry.steps) {
        if (logged.step.is<WriteFile>() && !logged.skipped)
            paths.insert(logged.step.path);
    }
    return paths;
}

/// Only a file that does not exist counts as empty.
Result<std::string> orEmpty(Result<std::string> bytes)
{
    return !bytes && bytes.error().isAbsent() ? std::string() : std::move(bytes);
}

Result<std::optional<Refusal>> findRemovedDependency(const Store& store, const Journal& journal, const StoreLock& lock,
                                                     const RepairLog& history, const JournalEntry& entry)
{
    const auto removedBy = removedAfter(history, entry);
    for (std::size_t index = 0; !removedBy.empty() && index < entry.steps.size(); ++index) {
        const auto& step = entry.steps[index].step;
        if (!step.is<WriteFile>() || !namesFiles(store, step.path))
            continue;
        const auto folder = journal.folderOf(entry.number);
        BINDERY_TRY(folder);
        const auto old = orEmpty(Quarantine(lock, *folder).readCopy(index));
        BINDERY_TRY(old);
        for (const auto& path : repairCapabilityOf<HasManifests>(store)->filesNamedBy(step.path, *old)) {
            if (const auto found = removedBy.find(path); found != removedBy.end())
                return Refusal{Refusal::UndoDepends,
                               Tr::tr("Undoing repair %1 would point the store at files that repair %2 removed. Undo "
                                      "that one first, unless it was purged.")
                                   .arg(entry.number)
                                   .arg(found->second)};
        }
    }
    return std::nullopt;
}

Result<std::optional<Refusal>> findLaterUse(const Store& store, const StoreLock& lock, const RepairLog& history,
                                            const JournalEntry& entry)
{
    const auto written = writtenBy(entry);
    for (const auto& later : history.records) {
        if (written.empty() || later.number <= entry.number || !isInEffect(later))
            continue;
        for (const auto& path : writtenBy(later)) {
            if (!namesFiles(store, path))
                continue;
            const auto folder = lock.root().descend(parentOf(path));
            const auto now =
                orEmpty(folder ? folder->read(std::string(nameOf(path))) : std::unexpected(folder.error()));
            BINDERY_TRY(now);
            if (std::ranges::any_of(repairCapabilityOf<HasManifests>(store)->filesNamedBy(path, *now),
                                    [&](const std::string& named) { return written.contains(named); }))
                return Refusal{Refusal::UndoDepends,
                               Tr::tr("Repair %2 points the store at files that repair %1 wrote. Undo that one first.")
                                   .arg(entry.number)
                                   .arg(later.number)};
        }
    }
    return std::nullopt;
}

} // namespace

Result<std::optional<Refusal>> findFinalCommit(const Store& store, const JournalEntry& entry)
{
    const auto* commits = entry.state == State::Applied ? repairCapabilityOf<HasCommits>(store) : nullptr;
    // Of several commits in one folder, each rests on the one before, so the last decides.
    std::set<std::string_view> folders;
    for (const auto& logged : std::views::reverse(entry.steps)) {
        if (commits == nullptr || logged.step.order != Order::Commit
            || !folders.insert(parentOf(logged.step.path)).second)
            continue;
        const auto reason = commits->whyFinal(store, logged.step);
        BINDERY_TRY(reason);
        if (!reason->isEmpty())
            return Refusal{Refusal::UndoDepends,
                           Tr::tr("Repair %1 can no longer be undone. %2").arg(QString::number(entry.number), *reason)};
    }
    return std::nullopt;
}

Result<std::optional<Refusal>> findUndoDependency(const Store& store, const Journal& journal, const StoreLock& lock,
                                                  const RepairLog& history, const JournalEntry& entry)
{
    if (auto commit = findFinalCommit(store, entry); !commit || commit->has_value())
        return commit;
    auto removed = findRemovedDependency(store, journal, lock, history, entry);
    return !removed || removed->has_value() ? removed : findLaterUse(store, lock, history, entry);
}

Reversal::Watch watchForOwner(const Store& store, const LockReport& owner)
{
    auto before = formatOf(store).outline(store).value_or(Inspection{store});
    before.lock = owner;
    return [before = std::move(before), reached = std::set<std::string>()](const std::string& next) mutable {
        const bool thorough = reached.size() % stepsBetweenListings == 0;
        auto refusal = repairerOf(before.store).findOwnerActivity(before, reached, thorough);
        reached.insert(next);
        return refusal;
    };
}

} // namespace bindery
