#include "repair/execute/Transaction.h"

#include "model/Tr.h"
#include "repair/execute/Conclusion.h"
#include "repair/execute/DatabaseSteps.h"
#include "repair/execute/Reversal.h"
#include "repair/execute/StoreLock.h"
#include "repair/journal/Journal.h"
#include "repair/journal/Schedule.h"
#include "repair/plan/Repairer.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace bindery {
namespace {

using Status = Outcome::Status;

std::string severityAndIdentity(const Finding& finding)
{
    return std::to_string(static_cast<int>(finding.severity)) + finding.identity();
}

} // namespace

Transaction::Transaction(const Store& store, const Environment& environment, StoreLock& lock, const Inspection& before,
                         const Plan& plan, Inspect inspect)
    : m_environment(environment)
    , m_journal(environment.fileSystem, store)
    , m_lock(lock)
    , m_before(before)
    , m_inspect(std::move(inspect))
    , m_entry{.time = environment.clock.now(), .digest = plan.digest}
{
    for (const auto& repair : plan.repairs) {
        if (!repair.selected)
            continue;
        m_entry.add(repair);
        m_selected.push_back(&repair);
    }
    auto schedule = Schedule::of(plan);
    m_entry.steps = std::move(schedule.steps);
    m_repairs = std::move(schedule.repairs);
    for (const auto& logged : m_entry.steps)
        m_paths.insert(logged.step.path);
}

Transaction::Abort Transaction::Abort::afterWriteTo(const std::string& path)
{
    return {Tr::tr("Another program wrote to “%1” just then. Look at the store again.").arg(escapedForDisplay(path)),
            Refusal::StoreChanged};
}

/// `done` counts the steps so far.
std::optional<Transaction::Abort> Transaction::lookForOwnerActivity(std::size_t done) const
{
    const bool thorough = done % stepsBetweenListings == 0 || done == m_entry.steps.size();
    auto refusal = repairerOf(m_before.store).findOwnerActivity(m_before, m_reached, thorough);
    return refusal ? std::optional(Abort{refusal->message, refusal->reason}) : std::nullopt;
}

Outcome Transaction::run(bool purge)
{
    const auto folder = prepare();
    if (!folder && folder.error().isDiskFull() && purge)
        return freeWithoutJournal();
    if (!folder) {
        const auto& error = folder.error();
        if (isOwnershipFailure(error))
            return Outcome::refused({Refusal::FileOwner, Tr::tr("%1.").arg(error.text())});
        if (error.kind == Error::Kind::Cancelled)
            return Outcome::refused({Refusal::Cancelled, Tr::tr("The repair was cancelled.")});
        if (isWriteDenied(error))
            return Outcome::refused(noPlaceRefusal(error));
        auto outcome = Outcome::failed(error);
        const auto needsNoRoom = [](const JournalEntry::LoggedStep& logged) { return logged.step.isProvenOrphan(); };
        if (error.isDiskFull() && std::ranges::any_of(m_entry.steps, needsNoRoom))
            outcome.message +=
                ' ' + Tr::tr("Freeing the space now (--purge) works on a full disk, and cannot be undone.");
        return outcome;
    }
    auto abort = performSteps(*folder, purge);
    abort = abort ? abort : verify();
    return abort ? rollBack(*folder, *abort) : commit(*folder, purge);
}

Result<WritableFolder> Transaction::prepare()
{
    auto folder = m_journal.begin(m_entry);
    BINDERY_TRY(folder);
    const auto filled = fill(*folder);
    if (filled)
        return folder;
    // The record may have been written all the same, and must not be taken for an interrupted repair. The rest are
    // copies of what the store still holds, and may be what filled the disk.
    std::ignore = folder->remove(Journal::recordFileName);
    for (const auto& file : folder->list().value_or(std::vector<FolderEntry>()))
        std::ignore = folder->remove(file.name);
    return std::unexpected(filled.error());
}

Result<> Transaction::fill(const WritableFolder& folder)
{
    for (std::size_t index = 0; index < m_entry.steps.size(); ++index) {
        auto& step = m_entry.steps[index].step;
        BINDERY_TRY(step.is<ReplayLog>() || step.is<EditDatabase>()
                        ? DatabaseSteps(m_lock, folder).prepare(index, step, m_environment.progress)
                        : Quarantine(m_lock, folder).prepare(index, step, m_environment.progress));
    }
    // The backups must be durable before a record can refer to them.
    BINDERY_TRY(folder.sync());
    return Journal::save(folder, m_entry);
}

std::optional<Transaction::Abort> Transaction::performSteps(const WritableFolder& folder, bool purge)
{
    auto& progress = m_environment.progress;
    // The owner's lock need not cover its items, so look once more now that only the renames are left.
    if (std::ranges::any_of(m_selected, &Repair::dependsOnAllItems)) {
        if (auto abort = checkItems(m_inspect(), false))
            return abort;
    }
    progress.begin(Progress::Phase::Writing, m_entry.steps.size());
    for (std::size_t index = 0; index < m_entry.steps.size(); ++index, progress.advance()) {
        const auto& step = m_entry.steps[index].step;
        if (progress.cancelled())
            return Abort{Tr::tr("The repair was cancelled."), Refusal::Cancelled};
        if (auto abort = lookForOwnerActivity(index))
            return abort;
        m_reached.insert(step.path);
        const bool needsLocks = !step.is<Keep>() && !step.is<ClearLock>();
        if (auto abort = needsLocks ? changeData(folder, index, purge) : clearLock(folder, index))
            return abort;
    }
    return lookForOwnerActivity(m_entry.steps.size());
}

std::optional<Transaction::Abort> Transaction::clearLock(const WritableFolder& folder, std::size_t index)
{
    const auto& step = m_entry.steps[index].step;
    // The copies were made with the backups.
    if (step.is<Keep>())
        return std::nullopt;
    const auto& store = m_before.store;
    const auto cleared =
        repairerOf(store).clearLock(store, m_lock.root(), m_environment.clock, step, folder, Journal::copySlot(index));
    if (!cleared)
        return Abort{Tr::tr("%1.").arg(cleared.error().text())};
    if (!*cleared)
        return Abort{Tr::tr("The lock changed just then, so it was left in place. Look at the store again."),
                     Refusal::StoreChanged};
    m_clearedLock = true;
    return std::nullopt;
}

std::optional<Transaction::Abort> Transaction::takeRemainingLocks(const Step& step)
{
    auto taken = m_lock.takeClearedOwners(m_before.store, m_environment);
    if (taken)
        taken = m_lock.takeDatabase(m_before.store, m_environment, step.is<ReplayLog>());
    const auto database = m_lock.database();
    if (taken && (database || !repairerOf(m_before.store).databaseOf(m_before.store)))
        return std::nullopt;
    // Without the locks, a rollback must not so much as look for steps to revert.
    for (auto& logged : m_entry.steps)
        logged.skipped = logged.skipped || logged.step.changesData();
    if (taken)
        return Abort{Tr::tr("The database cannot be locked. %1.").arg(database.error().text())};
    return Abort{taken.error().refusals.front().message, taken.error().refusals.front().reason};
}

std::optional<Transaction::Abort> Transaction::changeData(const WritableFolder& folder, std::size_t index, bool purge)
{
    auto& step = m_entry.steps[index].step;
    if (auto abort = takeRemainingLocks(step))
        return abort;
    const Quarantine quarantine(m_lock, folder);
    if (step.grouping != Grouping::Alone)
        return changeGroup(quarantine, index);
    if (step.is<SetAside>())
        return setAside(quarantine, index, purge);
    Result<bool> done;
    if (step.is<ReplayLog>()) {
        done = DatabaseSteps::replay(m_lock, step);
        m_replayedLog = done.value_or(false);
    } else if (step.is<EditDatabase>()) {
        done = DatabaseSteps(m_lock, folder).edit(index, step, [&] { return Journal::save(folder, m_entry); });
    } else {
        done = quarantine.perform(index, step);
    }
    if (!done)
        return Abort{Tr::tr("%1.").arg(done.error().text())};
    return *done ? std::nullopt : std::optional(Abort::afterWriteTo(step.path));
}

std::optional<Transaction::Abort> Transaction::changeGroup(const Quarantine& quarantine, std::size_t index)
{
    if (index == 0 || m_entry.steps[index - 1].step.grouping != Grouping::Member) {
        m_group = GroupRange::around(m_entry, index);
        m_reached.insert(m_entry.steps[m_group.keystone].step.path);
    }
    const auto done = GroupSteps(quarantine, m_entry, m_group).perform(index);
    if (!done)
        return Abort{Tr::tr("%1.").arg(done.error().text())};
    return done->transform(Abort::afterWriteTo);
}

/// Most removals do not depend on each other, so one that fails is noted and the rest go on.
std::optional<Transaction::Abort> Transaction::setAside(const Quarantine& quarantine, std::size_t index, bool purge)
{
    auto& logged = m_entry.steps[index];
    auto done = quarantine.perform(index, logged.step);
    if (!done && !quarantine.revert(index, logged.step))
        return Abort{Tr::tr("%1.").arg(done.error().text())};
    if (!done && done.error().isDiskFull() && purge && logged.step.isProvenOrphan()) {
        done = unlinkOrphan(m_lock.root(), logged.step);
        logged.purged = done.value_or(false);
    }
    if (done != true && logged.step.order != Order::Free)
        return done ? Abort::afterWriteTo(logged.step.path) : Abort{Tr::tr("%1.").arg(done.error().text())};
    logged.skipped = !done.value_or(false);
    if (logged.skipped)
        logged.problem =
            done ? Tr::tr("It changed just then, so it was left in place.") : Tr::tr("%1.").arg(done.error().cause);
    return std::nullopt;
}

std::optional<Transaction::Abort> Transaction::checkItems(const Inspection& now, bool areRemoved) const
{
    if (now.cancelled)
        return Abort{Tr::tr("The repair was cancelled."), Refusal::Cancelled};
    if (now.unreadable)
        return Abort{*now.unreadable};
    auto expected = m_before.items | std::views::filter([&](const Item& item) {
                        return !areRemoved || std::ranges::none_of(m_selected, [&](const Repair* repair) {
                            return repair->removes.contains(item.key);
                        });
                    });
    const bool same = std::ranges::equal(expected, now.items, [&](const Item& was, const Item& is) {
        return was.key == is.key && (was.hash == is.hash || m_paths.contains(is.key));
    });
    if (same || std::ranges::none_of(m_selected, &Repair::dependsOnAllItems))
        return std::nullopt;
    // An item that one of the two scans could not read is no change by the repair, and a finding reports it.
    for (const auto& [one, other] : {std::pair(&now, &m_before), std::pair(&m_before, &now)}) {
        for (const auto& finding : one->findings) {
            if (finding.cause == "unreadable"
                && std::ranges::count(other->findings, finding.identity(), &Finding::identity) == 0)
                return Abort{Tr::tr("%1: %2").arg(finding.place(), finding.message)};
        }
    }
    return Abort{Tr::tr("Another program changed the store during the repair. Look at it again."),
                 Refusal::StoreChanged};
}

std::vector<const Finding*> Transaction::answeredFindings() const
{
    std::unordered_set<const Repair*> passed;
    for (std::size_t index = 0; index < m_repairs.size(); ++index) {
        if (m_entry.steps[index].skipped)
            passed.insert(m_repairs[index]);
    }
    std::vector<const Finding*> findings;
    for (const auto* repair : m_selected) {
        if (passed.contains(repair))
            continue;
        for (const auto index : repair->answers)
            findings.push_back(&m_before.findings[index]);
    }
    return findings;
}

std::unordered_map<std::string, std::size_t> Transaction::mayRemain() const
{
    const auto answered = answeredFindings();
    std::unordered_map<std::string, std::size_t> counts;
    for (const auto* finding : answered)
        counts.emplace(severityAndIdentity(*finding), 0);
    const std::unordered_set isAnswered(answered.begin(), answered.end());
    for (const auto& finding : m_before.findings) {
        if (const auto count = counts.find(severityAndIdentity(finding));
            count != counts.end() && !isAnswered.contains(&finding))
            ++count->second;
    }
    return counts;
}

/// The expected after-state: each answered finding is gone, and no error is new.
std::optional<Transaction::Abort> Transaction::verify() const
{
    const auto after = m_inspect();
    if (auto abort = checkItems(after, true))
        return abort;
    auto allowed = mayRemain();
    std::unordered_set<std::string> oldErrors;
    for (const auto& finding : m_before.findings) {
        if (finding.severity == Severity::Error)
            oldErrors.insert(finding.identity());
    }
    for (const auto* repair : m_selected)
        oldErrors.insert(repair->mayUncover.begin(), repair->mayUncover.end());
    for (const auto& finding : after.findings) {
        if (const auto left = allowed.find(severityAndIdentity(finding)); left != allowed.end() && left->second-- == 0)
            return Abort{Tr::tr("The repair did not cure %1: %2").arg(finding.place(), finding.message)};
        if (finding.severity != Severity::Error || oldErrors.contains(finding.identity()))
            continue;
        // An error is not new if the first scan could not read its file.
        for (const auto& earlier : m_before.findings) {
            if (earlier.cause == "unreadable" && earlier.path == finding.path)
                return Abort{Tr::tr("%1: %2").arg(earlier.place(), earlier.message)};
        }
        return Abort{Tr::tr("A new error appeared in %1: %2").arg(finding.place(), finding.message)};
    }
    return std::nullopt;
}

Outcome Transaction::commit(const WritableFolder& folder, bool purge)
{
    m_entry.state = JournalEntry::State::Applied;
    const auto remaining = mayRemain();
    for (const auto* finding : answeredFindings()) {
        if (m_entry.answered.size() < Schedule::mostRemembered && remaining.at(severityAndIdentity(*finding)) == 0)
            m_entry.answered.push_back(finding->identity());
    }
    auto saved = Journal::save(folder, m_entry);
    if (!saved && !(purge && saved.error().isDiskFull()))
        return rollBack(folder, {Tr::tr("%1.").arg(saved.error().text())});

    for (std::size_t index = 0; purge && index < m_entry.steps.size(); ++index) {
        auto& logged = m_entry.steps[index];
        if (logged.skipped || logged.purged || !logged.step.isPurgedOnRequest())
            continue;
        Result<> freed;
        if (logged.step.databaseBackup() != nullptr)
            freed = DatabaseSteps(m_lock, folder).purge(index);
        else if (logged.step.before)
            freed = Quarantine(m_lock, folder).purge(index);
        logged.purged = freed.has_value();
        if (!freed)
            logged.problem = Tr::tr("It was set aside, but could not be deleted. %1.").arg(freed.error().cause);
    }
    if (purge)
        saved = Journal::save(folder, m_entry);
    auto outcome = conclude();
    if (!saved) {
        outcome.status = Status::Partial;
        outcome.message += ' ' + Tr::tr("The journal could not be brought up to date. %1.").arg(saved.error().text());
    }
    return outcome;
}

Outcome Transaction::rollBack(const WritableFolder& folder, const Abort& abort)
{
    const auto reversal = Reversal::run(m_before.store, Quarantine(m_lock, folder), m_entry,
                                        GroupSteps::Occasion::AtOnce, m_environment.progress);
    m_entry.state = reversal.failed == 0 ? JournalEntry::State::RolledBack : JournalEntry::State::Applying;
    const auto saved = Journal::save(folder, m_entry);

    Outcome outcome{Status::Failed, Tr::tr("The repair failed and was rolled back. %1").arg(abort.reason)};
    if (reversal.failed > 0 || !saved)
        outcome = {Status::Partial,
                   Tr::tr("The repair stopped, and is not settled. %1 The next repair or undo will settle it.")
                       .arg(abort.reason)};
    else if (reversal.left > 0)
        outcome = {Status::Partial, Tr::tr("The repair stopped and was rolled back, except for %n file(s). %1", nullptr,
                                           plural(reversal.left))
                                        .arg(abort.reason)};
    else if (m_replayedLog)
        outcome = {Status::Partial, Tr::tr("The log was settled, and no row was changed. %1").arg(abort.reason)};
    else if (m_clearedLock)
        outcome = {Status::Partial, Tr::tr("The lock was cleared, and nothing else was changed. %1").arg(abort.reason)};
    else if (abort.refusal)
        outcome = Outcome::refused({*abort.refusal, abort.reason});
    outcome.record = m_entry;
    return outcome;
}

/// A replay changes no row, so like the deletion of an orphan it leaves nothing that a record would have to settle.
Result<bool> Transaction::freeUnrecorded(const Step& step)
{
    if (!step.is<ReplayLog>())
        return unlinkOrphan(m_lock.root(), step);
    if (const auto taken = m_lock.takeDatabase(m_before.store, m_environment, true); !taken)
        return failure({}, taken.error().refusals.front().message.chopped(1));
    auto replayed = DatabaseSteps::replay(m_lock, step);
    m_replayedLog = replayed.value_or(false);
    return replayed;
}

/// The one case in which a change comes before its journal: there is no room for one until something is deleted.
Outcome Transaction::freeWithoutJournal()
{
    const bool outdated = std::ranges::any_of(m_selected, &Repair::dependsOnAllItems) && checkItems(m_inspect(), false);
    auto activity = lookForOwnerActivity(0);
    if (activity)
        return Outcome::refused({activity->refusal.value_or(Refusal::StoreChanged), activity->reason});
    std::size_t done = 0;
    bool lacksPrerequisite = false;
    for (auto& logged : m_entry.steps) {
        const bool mayGo = (logged.step.isProvenOrphan() || logged.step.is<ReplayLog>()) && !outdated && !activity
                           && !lacksPrerequisite && !m_environment.progress.cancelled();
        const auto unlinked = mayGo ? freeUnrecorded(logged.step) : false;
        if (mayGo)
            m_reached.insert(logged.step.path);
        logged.purged = unlinked.value_or(false);
        logged.skipped = !logged.purged;
        lacksPrerequisite = lacksPrerequisite || (logged.skipped && logged.step.order != Order::Free);
        if (activity)
            logged.problem = activity->reason;
        else if (logged.skipped)
            logged.problem = unlinked ? Tr::tr("It was left as it is, because the disk was full.")
                                      : Tr::tr("%1.").arg(unlinked.error().cause);
        activity = activity ? activity : lookForOwnerActivity(++done);
    }
    m_entry.state = JournalEntry::State::Applied;
    const auto folder = m_journal.begin(m_entry);
    const auto saved = folder ? Journal::save(*folder, m_entry) : std::unexpected(folder.error());
    auto outcome = conclude();
    if (!saved)
        outcome.message += ' ' + Tr::tr("The journal could not be brought up to date. %1.").arg(saved.error().text());
    return outcome;
}

Outcome Transaction::conclude()
{
    return conclusionOf(m_entry, m_clearedLock, m_replayedLog);
}

} // namespace bindery
