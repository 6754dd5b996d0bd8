#include "repair/journal/RepairLog.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Probes.h"
#include "repair/journal/Journal.h"
#include "repair/journal/RecordsFolder.h"

#include <algorithm>
#include <ranges>

namespace bindery {

const JournalEntry* RepairLog::unsettled() const
{
    const auto newestFirst = std::views::reverse(records);
    const auto found = std::ranges::find_if(newestFirst, &JournalEntry::isUnsettled);
    return found == newestFirst.end() ? nullptr : &*found;
}

const JournalEntry* RepairLog::latestInEffect() const
{
    if (const auto* entry = unsettled())
        return entry;
    for (const auto& entry : std::views::reverse(records)) {
        const bool didAnything = std::ranges::any_of(entry.steps, &JournalEntry::LoggedStep::changedData);
        if (!entry.isReadable() || entry.canUndo() || (entry.state == JournalEntry::State::Applied && didAnything))
            return &entry;
    }
    return nullptr;
}

std::optional<Refusal> RepairLog::newerRefusal() const
{
    if (std::ranges::count(records, JournalEntry::State::Newer, &JournalEntry::state) == 0)
        return std::nullopt;
    return Refusal{Refusal::JournalNewer,
                   Tr::tr("A newer Bindery has repaired this store. Use that version to change it.")};
}

std::uint64_t RepairLog::heldBytes() const
{
    std::uint64_t bytes = 0;
    for (const auto& entry : records)
        bytes += entry.heldBytes;
    return bytes;
}

std::set<std::uint64_t> RepairLog::takenAway(const QDateTime& since) const
{
    std::set<std::uint64_t> away;
    for (const auto& record : records) {
        if (record.state != JournalEntry::State::Applied || record.time < since)
            continue;
        away.insert(record.removed.begin(), record.removed.end());
        for (const auto& logged : record.steps) {
            if (logged.step.is<SetAside>())
                away.insert(JournalEntry::hashOfKey(logged.step.path));
        }
        for (const auto hash : record.broughtBack)
            away.erase(hash);
    }
    return away;
}

OwnWrites RepairLog::ownWrites() const
{
    OwnWrites writes;
    for (const auto& entry : records) {
        for (const auto& logged : entry.steps) {
            for (const auto& hash : {logged.step.before, logged.step.after()}) {
                if (hash && logged.step.is<WriteFile>())
                    writes.emplace(logged.step.path, *hash);
            }
        }
    }
    return writes;
}

std::vector<std::string> RepairLog::keptFiles(const Store& store) const
{
    std::vector<std::string> paths;
    const auto folder = pathBelow(store.root, path);
    for (const auto& entry : records) {
        for (std::size_t index = 0; folder && index < entry.steps.size(); ++index) {
            if (entry.steps[index].step.is<Keep>() && !entry.steps[index].purged)
                paths.push_back(
                    joinPath(joinPath(*folder, Journal::folderName(entry.number)), Journal::copySlot(index)));
        }
    }
    return paths;
}

Refusal noPlaceRefusal(const Error& cause)
{
    return {Refusal::JournalNoPlace,
            Tr::tr("Bindery can keep its backups neither beside the store nor in it, and repairs nothing without them. "
                   "%1. Run it as a user who may write there, or repair a copy.")
                .arg(cause.text())};
}

RepairLog readHistory(FileSystem& fileSystem, const Store& store)
{
    const Journal journal(fileSystem, store);
    RepairLog history{journal.path()};
    if (auto records = journal.load())
        history.records = std::move(*records);
    else
        history.problem = records.error().text();
    if (const auto place = placeForRecords(fileSystem, store); !place && !history.problem && !place.error().isAbsent())
        history.noPlace = noPlaceRefusal(place.error());
    if (const auto tree = ReadOnlyTree::open(store.root); tree && history.unsettled() != nullptr) {
        const auto root = tree->openFolder("");
        history.busy = root && probeFlock(root->get(), store.root).value_or(FlockState{}).held;
    }
    return history;
}

} // namespace bindery
