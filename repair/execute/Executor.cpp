#include "repair/execute/Executor.h"

#include "model/Tr.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "repair/examine/Revival.h"
#include "repair/execute/Erasing.h"
#include "repair/execute/Quarantine.h"
#include "repair/execute/StoreLock.h"
#include "repair/execute/Transaction.h"
#include "repair/execute/UndoChecks.h"
#include "repair/journal/Journal.h"
#include "repair/journal/RecordsFolder.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace bindery {
namespace {

using State = JournalEntry::State;
using Status = Outcome::Status;

Refusal changedStore()
{
    return {Refusal::StoreChanged,
            Tr::tr("The store has changed since the preview, or other options were given: this is not "
                   "the plan that was shown.")};
}

std::optional<Refusal> findLockRefusal(const LockReport& lock, bool ownerStopped)
{
    if (lock.state == LockState::Held)
        return Refusal{Refusal::LockHeld, lock.explanation};
    if (lock.state == LockState::Unknown && !ownerStopped)
        return Refusal{Refusal::LockUnknown, lock.explanation};
    return std::nullopt;
}

/// `earlier` says what was changed on the way to `outcome`.
void addEarlierChange(Outcome& outcome, const QString& earlier)
{
    if (earlier.isEmpty())
        return;
    outcome.message = Tr::tr("%1 After that: %2").arg(earlier, outcome.message);
    // Neither status may stay, since each says that the store is as it was found.
    if (outcome.status == Status::Refused || outcome.status == Status::Failed)
        outcome.status = Status::Partial;
}

void addSettling(Outcome& outcome, const Outcome& settling)
{
    outcome.settled = true;
    addEarlierChange(outcome, settling.message);
}

/// The reasons that stop undo and purge as they stop a repair.
std::optional<Outcome> checkHistory(const RepairLog& history)
{
    if (history.problem)
        return Outcome::failed({0, {}, *history.problem});
    if (auto refusal = history.newerRefusal())
        return Outcome::refused(std::move(*refusal));
    return std::nullopt;
}

std::expected<const JournalEntry*, Outcome> pickEntry(const RepairLog& history, std::optional<int> number)
{
    if (auto outcome = checkHistory(history))
        return std::unexpected(std::move(*outcome));
    const auto numbered = std::ranges::find(history.records, number.value_or(0), &JournalEntry::number);
    if (number && numbered == history.records.end())
        return std::unexpected(
            Outcome::refused({Refusal::UndoUnknown, Tr::tr("This store has no repair %1.").arg(*number)}));
    const auto* entry = number ? &*numbered : history.latestInEffect();
    if (entry == nullptr)
        return std::unexpected(Outcome{Status::NothingToDo, Tr::tr("There is no repair to undo.")});
    if (!entry->canUndo() && !entry->isUnsettled())
        return std::unexpected(
            Outcome::refused({Refusal::UndoImpossible, Tr::tr("Repair %1 cannot be undone. Its state is: %2.")
                                                           .arg(QString::number(entry->number), entry->stateLabel())}));
    return entry;
}

/// A purged step can never be undone, so its entry must not stay open for another undo.
State stateAfterUndo(const JournalEntry& entry, const Reversal& reversal)
{
    const auto purged = std::ranges::count_if(
        entry.steps, [](const JournalEntry::LoggedStep& logged) { return logged.purged && logged.changedData(); });
    return std::cmp_equal(reversal.left, purged) ? State::Undone : State::PartlyUndone;
}

Result<> purgeEntry(const Journal& journal, int number, JournalEntry* entry, std::uint64_t& freed)
{
    const auto folder = journal.folderOf(number);
    BINDERY_TRY(folder);
    // An entry that load() has left out belongs to another format in the same folder.
    if (const auto other = folder->status(Journal::recordFileName);
        entry == nullptr && (other || !other.error().isAbsent()))
        return other ? Result<>() : std::unexpected(other.error());
    const bool isNews = entry != nullptr && !std::ranges::all_of(entry->steps, &JournalEntry::LoggedStep::purged);
    for (auto& logged : isNews ? std::span(entry->steps) : std::span<JournalEntry::LoggedStep>())
        logged.purged = true;
    // The entry is marked as purged first, so that no undo runs on half of its backups. A full disk forces the other
    // order.
    const auto saved = isNews ? Journal::save(*folder, *entry) : Result<>();
    if (!saved && !saved.error().isDiskFull())
        return saved;
    BINDERY_TRY(Journal::empty(*folder, freed));
    return saved ? folder->sync() : Journal::save(*folder, *entry);
}

} // namespace

std::optional<Refusal> findRefusal(const Plan& plan, const RepairRequest& request)
{
    if (!plan.blockers.empty())
        return plan.blockers.front();
    if (request.digest && *request.digest != plan.digest)
        return changedStore();
    if (const auto losses = plan.losses(); !losses.empty() && !request.acceptLoss)
        return Refusal{Refusal::LossNotAccepted,
                       Tr::tr("The repair would lose %n item(s), such as “%1”, and that loss was not accepted.",
                              nullptr, plural(losses.size()))
                           .arg(escapedForDisplay(losses.front().id))};
    return std::nullopt;
}

Executor::Executor(Store store, const Environment& environment)
    : m_store(std::move(store))
    , m_environment(environment)
{
}

Outcome Executor::relabelled(Outcome outcome)
{
    if (outcome.status == Status::Done || outcome.status == Status::Partial)
        relabelRecordsFolder(m_environment.fileSystem, m_store);
    return outcome;
}

Outcome Executor::repair(const RepairRequest& request)
{
    return !request.selection.version.empty() && isGone(m_store) ? revive(request) : repairExisting(request);
}

Outcome Executor::revive(const RepairRequest& request)
{
    auto& fileSystem = m_environment.fileSystem;
    const auto plan = makePlan(inspectionOfGone(m_store), readHistory(fileSystem, m_store), request.selection);
    if (auto refusal = findRefusal(plan, request))
        return Outcome::refused(std::move(*refusal));
    const auto made = makeRoomFor(m_store, request.selection.version, fileSystem);
    if (!made)
        return Outcome::failed(made.error());
    auto outcome = repairExisting(request);
    if (outcome.status != Status::Done)
        removeIfEmpty(*made, fileSystem);
    return outcome;
}

Outcome Executor::repairExisting(const RepairRequest& request)
{
    auto lock = StoreLock::take(m_store, m_environment);
    if (!lock)
        return lock.error();
    // Where no lock file can be created, the owner cannot create one either.
    const auto taken = lock->takeOwners(m_store, m_environment, [&](const Error& error) {
        return request.ownerStopped || (request.purge && error.isDiskFull());
    });
    return taken ? relabelled(repairLocked(*lock, request)) : taken.error();
}

Outcome Executor::repairLocked(StoreLock& lock, const RepairRequest& request)
{
    // A full disk can keep the owner's lock from being taken. Only then can a repair get here without that lock, a dead
    // one to clear or the user's word.
    const bool mayWrite = lock.hasOwners() || lock.awaitsClearing() || request.ownerStopped;
    std::optional<Outcome> settling;
    while (true) {
        const auto history = readHistory(m_environment.fileSystem, m_store);
        const Transaction::Inspect inspect = [&] {
            return inspectStore(m_store, history, m_environment, lock.hasOwners());
        };
        const auto inspection = inspect();
        auto plan = makePlan(inspection, history, request.selection, &m_environment.progress);
        auto refusal = findRefusal(plan, request);
        refusal = refusal ? refusal : findLockRefusal(inspection.lock, request.ownerStopped);
        if (!refusal && plan.settles && !mayWrite)
            refusal = Refusal{Refusal::LockUnknown,
                              Tr::tr("The disk is too full to take the store's lock. Free some space first.")};

        Outcome outcome{Status::NothingToDo, Tr::tr("There is nothing to repair.")};
        if (refusal) {
            outcome = Outcome::refused(*refusal);
            outcome.status = inspection.unreadable || history.problem ? Status::Failed : Status::Refused;
        } else if (const auto* entry = history.unsettled()) {
            const auto cleared = clearTheWay(lock, history, request.selection);
            if (!cleared)
                return cleared.error();
            settling = settle(lock, *entry);
            addEarlierChange(*settling, *cleared);
            // While a repair is unsettled, the preview offers only to settle it.
            if (settling->status != Status::Done || request.digest)
                return *settling;
            continue;
        } else if (!plan.isEmpty()) {
            Transaction transaction(m_store, m_environment, lock, inspection, plan, inspect);
            outcome = mayWrite ? transaction.run(request.purge) : transaction.freeWithoutJournal();
        }
        if (settling)
            addSettling(outcome, *settling);
        outcome.plan = std::move(plan);
        return outcome;
    }
}

std::expected<QString, Outcome> Executor::clearTheWay(StoreLock& lock, const RepairLog& history,
                                                      const Selection& selection)
{
    if (!lock.awaitsClearing() && !lock.awaitsReplay())
        return {};
    const Transaction::Inspect inspect = [&] {
        return inspectStore(m_store, history, m_environment, lock.hasOwners());
    };
    const auto inspection = inspect();
    auto plan = makePlan(inspection, history, {.chosen = selection.chosen});
    std::erase_if(plan.repairs, [](const Repair& repair) { return !repair.clearsTheWay(); });
    if (inspection.unreadable)
        return std::unexpected(Outcome{Status::Failed, Tr::tr("Nothing was changed. %1").arg(*inspection.unreadable)});
    Outcome cleared;
    if (!plan.steps().empty())
        cleared = Transaction(m_store, m_environment, lock, inspection, plan, inspect).run(false);
    if (cleared.status != Status::Done)
        return std::unexpected(std::move(cleared));
    auto taken = lock.takeClearedOwners(m_store, m_environment);
    taken = taken ? lock.takeDatabase(m_store, m_environment, false) : taken;
    if (taken)
        return cleared.message;
    addEarlierChange(taken.error(), cleared.message);
    return std::unexpected(taken.error());
}

Outcome Executor::settle(const StoreLock& lock, JournalEntry entry)
{
    const auto folder = Journal(m_environment.fileSystem, m_store).folderOf(entry.number);
    if (!folder)
        return {Status::Partial, Tr::tr("An interrupted repair could not be settled. %1.").arg(folder.error().text())};
    const auto reversal =
        Reversal::run(m_store, Quarantine(lock, *folder), entry, GroupSteps::Occasion::Later, m_environment.progress);
    if (reversal.failed == 0 && entry.state == State::Applying)
        entry.state = State::RolledBack;
    else if (reversal.failed == 0)
        entry.state = stateAfterUndo(entry, reversal);
    const auto saved = Journal::save(*folder, entry);

    Outcome outcome{.status = Status::Partial, .settled = reversal.failed == 0 && saved.has_value()};
    if (!outcome.settled) {
        outcome.message = Tr::tr("Repair %1 is not settled. The next repair or undo will try again.").arg(entry.number);
        if (!saved)
            outcome.message += ' ' + Tr::tr("%1.").arg(saved.error().text());
    } else if (reversal.left > 0) {
        outcome.message =
            Tr::tr("Repair %1 was put back, except for %n file(s).", nullptr, plural(reversal.left)).arg(entry.number);
    } else {
        outcome.status = Status::Done;
        outcome.message = Tr::tr("The interrupted repair %1 was put back.").arg(entry.number);
    }
    outcome.record = std::move(entry);
    return outcome;
}

Outcome Executor::undo(const UndoRequest& request)
{
    auto lock = StoreLock::take(m_store, m_environment);
    if (!lock)
        return lock.error();
    const auto history = readHistory(m_environment.fileSystem, m_store);
    const auto entry = pickEntry(history, request.number);
    if (!entry)
        return entry.error();
    if (const auto taken = lock->takeOwners(m_store, m_environment, [&](const Error&) { return request.ownerStopped; });
        !taken)
        return taken.error();
    const auto owner = formatOf(m_store).lookForOwner(
        m_store, {m_environment.progress, m_environment.clock, true, history.ownWrites()});
    if (auto refusal = owner ? findLockRefusal(*owner, request.ownerStopped) : std::nullopt)
        return Outcome::refused(std::move(*refusal));
    auto dependency = findUndoDependency(m_store, Journal(m_environment.fileSystem, m_store), *lock, history, **entry);
    if (!dependency)
        return Outcome::failed(dependency.error());
    if (auto& refusal = *dependency)
        return Outcome::refused(std::move(*refusal));
    if (history.noPlace)
        return Outcome::refused(*history.noPlace);
    // An unlabelled journal is matched to its store by the files that it wrote, and this undo is about to change those.
    if (!FileIdentity::at(joinPath(history.path, RecordsLabel::fileName)))
        relabelRecordsFolder(m_environment.fileSystem, m_store);
    const auto cleared = clearTheWay(*lock, history, {});
    if (!cleared)
        return cleared.error();
    auto outcome = settleAndUndo(*lock, history, **entry, owner);
    addEarlierChange(outcome, *cleared);
    return relabelled(std::move(outcome));
}

Outcome Executor::settleAndUndo(const StoreLock& lock, const RepairLog& history, const JournalEntry& entry,
                                const std::optional<LockReport>& owner)
{
    // There can be several: clearing the lock that one crash left behind may itself have been interrupted.
    std::optional<Outcome> settling;
    for (const auto& earlier : std::views::reverse(history.records)) {
        if (!earlier.isUnsettled())
            continue;
        settling = settle(lock, earlier);
        if (settling->status != Status::Done)
            return *settling;
    }
    if (settling && entry.isUnsettled())
        return *settling;
    auto outcome = undoLocked(lock, entry, owner ? watchForOwner(m_store, *owner) : nullptr);
    if (settling)
        addSettling(outcome, *settling);
    return outcome;
}

Outcome Executor::undoLocked(const StoreLock& lock, JournalEntry entry, const Reversal::Watch& watch)
{
    const auto folder = Journal(m_environment.fileSystem, m_store).folderOf(entry.number);
    if (!folder)
        return Outcome::failed(folder.error());
    const auto earlierState = std::exchange(entry.state, State::Undoing);
    if (const auto saved = Journal::save(*folder, entry); !saved) {
        // The write may have taken effect all the same.
        entry.state = earlierState;
        if (Journal::save(*folder, entry)
            || !JournalEntry::fromJson(entry.number, folder->read(Journal::recordFileName).value_or("")).isUnsettled())
            return Outcome::failed(saved.error());
        return {Status::Partial, Tr::tr("The undo could not be recorded. %1. The next repair or undo will settle it.")
                                     .arg(saved.error().text())};
    }

    const auto reversal = Reversal::run(m_store, Quarantine(lock, *folder), entry, GroupSteps::Occasion::Later,
                                        m_environment.progress, watch);
    Outcome outcome{Status::Partial, Tr::tr("The undo is not finished. The next repair or undo will finish it.")};
    if (reversal.interruption && reversal.restored == 0) {
        entry.state = earlierState;
        outcome = Outcome::refused(*reversal.interruption);
    } else if (reversal.interruption) {
        outcome.message.prepend(reversal.interruption->message + ' ');
    } else if (reversal.failed == 0 && reversal.left == 0) {
        entry.state = State::Undone;
        outcome = {Status::Done,
                   Tr::tr("Repair %1 was undone, and %n file(s) are as they were.", nullptr, plural(reversal.restored))
                       .arg(entry.number)};
        if (reversal.restored == 0)
            outcome.message = Tr::tr("The store is already as it was before repair %1, which now counts as undone.")
                                  .arg(entry.number);
    } else if (reversal.failed == 0 && reversal.restored == 0) {
        entry.state = earlierState;
        outcome = Outcome::refused(
            {Refusal::UndoChanged,
             Tr::tr("No file of repair %1 can be put back without losing later changes.").arg(entry.number)});
    } else if (reversal.failed == 0) {
        entry.state = stateAfterUndo(entry, reversal);
        outcome.message =
            Tr::tr("Repair %1 was put back, except for %n file(s).", nullptr, plural(reversal.left)).arg(entry.number);
    }
    if (const auto saved = Journal::save(*folder, entry); !saved)
        outcome = {Status::Partial,
                   Tr::tr("The undo could not be recorded. %1. The next repair or undo will settle it.")
                       .arg(saved.error().text())};
    outcome.record = std::move(entry);
    return outcome;
}

Outcome Executor::purge()
{
    // A store that is gone has no folder to lock, and no repair that could still need its backups.
    if (const auto records =
            FileIdentity::at(m_store.root) ? failure({}, {}) : findRecordsFolder(m_environment.fileSystem, m_store))
        return eraseWithoutLock({.isGone = true, .path = records->path()}, m_environment);
    const auto lock = StoreLock::take(m_store, m_environment);
    if (!lock)
        return lock.error();
    auto history = readHistory(m_environment.fileSystem, m_store);
    if (auto outcome = checkHistory(history))
        return std::move(*outcome);
    const Journal journal(m_environment.fileSystem, m_store);
    const auto numbers = journal.numbers();
    if (!numbers)
        return Outcome::failed(numbers.error());

    Outcome outcome;
    QStringList errors;
    for (const int number : *numbers) {
        const auto found = std::ranges::find(history.records, number, &JournalEntry::number);
        auto* entry = found == history.records.end() ? nullptr : &*found;
        // A folder whose entry cannot be read may hold the only copy of something, so it stays.
        if (entry != nullptr && (!entry->isReadable() || entry->isUnsettled()))
            continue;
        if (const auto purged = purgeEntry(journal, number, entry, outcome.freedBytes); !purged)
            errors << Tr::tr("%1.").arg(purged.error().text());
    }
    // On a full disk, settling may need the very room that the other records have just given up.
    if (const auto* entry = history.unsettled()) {
        const auto reason =
            Tr::tr("Repair %1 was interrupted and still needs its backups. Repair or undo first.").arg(entry->number);
        if (outcome.freedBytes == 0 && errors.isEmpty())
            return Outcome::refused({Refusal::JournalInterrupted, reason});
        errors << reason;
    }
    outcome.message = Tr::tr("Freed %1.").arg(sizeText(outcome.freedBytes));
    if (!errors.isEmpty()) {
        outcome.status = Status::Partial;
        outcome.message = Tr::tr("Freed %1, but not everything could be purged. %2")
                              .arg(sizeText(outcome.freedBytes), errors.join(' '));
    } else if (outcome.freedBytes == 0) {
        outcome = {Status::NothingToDo, Tr::tr("There is nothing to purge.")};
    }
    return relabelled(std::move(outcome));
}

} // namespace bindery
