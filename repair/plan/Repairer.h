#pragma once

#include "model/store/Format.h"
#include "repair/disk/LockAttempt.h"
#include "repair/disk/WritableFolder.h"
#include "repair/plan/Plan.h"

namespace bindery {

struct Restoration;

/// The owner's own lock, released on destruction. The base class stands for an owner that has none.
class OwnerLock
{
public:
    /// A place inside the lock from which new content must be renamed into the store. A writer whose lock was taken
    /// away then finds nothing at `path`, and cannot publish.
    struct Staging {
        const WritableFolder& folder;
        std::string name;
        /// The same place, from the store's root.
        std::string path;
    };

    virtual ~OwnerLock() = default;
    /// Fails if the lock is no longer ours.
    virtual Result<> confirm() const { return {}; }
    virtual std::optional<Staging> staging() const { return std::nullopt; }
};

/// How often Repairer::findOwnerActivity() is thorough. Listing the whole store before each step would be quadratic.
inline constexpr std::size_t stepsBetweenListings = 64;

struct DemoFile {
    /// Its first part names the demo store.
    std::string path;
    std::string content;
    /// Where a fresh file time would pass for a running owner.
    std::optional<QDateTime> modified;
};

/// The repair side of one Format. It describes changes and takes the owner's lock; only the Executor performs steps.
/// Stateless, so safe on any thread.
class Repairer
{
public:
    virtual ~Repairer() = default;

    virtual const Format& format() const = 0;
    /// Adds to `plan` every repair on offer, each decided by `selection`. The same store and selection give the same
    /// steps. It may read the store, and never sees a cancelled or unreadable inspection.
    virtual void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const = 0;
    /// Adds the one repair that makes one of the owner's own generations the live one, or a blocker that says why there
    /// is none. False if the format has no such thing, and the version's items are to be restored instead.
    virtual bool planPromotion(const Inspection& /*inspection*/, const std::string& /*version*/, Plan& /*plan*/) const
    {
        return false;
    }
    /// Gives `repair` its steps or refuses it, and adds it to the plan unless there is nothing to do.
    virtual void planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                                 Plan& plan) const = 0;
    /// Gives `repair` the steps that remove these records or refuses it, and adds it to the plan last. While offering
    /// it need build no write. By default it refuses.
    virtual void planRemoval(const Inspection& inspection, std::span<const Item* const> items, Repair repair,
                             Plan& plan) const;
    /// One attempt that does not wait. By default the owner has none.
    virtual LockAttempt<OwnerLock> tryLock(const Store& /*store*/, const WritableFolder& /*root*/,
                                           const Clock& /*clock*/) const
    {
        return std::make_unique<OwnerLock>();
    }
    /// The SQLite file that must be locked as well, from the store's root.
    virtual std::optional<std::string> databaseOf(const Store& /*store*/) const { return std::nullopt; }
    /// Carries out a ClearLock step for the Executor, by moving the lock to `slot` in `quarantine`. False if the lock
    /// is no longer the one that was planned for, and then it stays.
    virtual Result<bool> clearLock(const Store& /*store*/, const WritableFolder& /*root*/, const Clock& /*clock*/,
                                   const Step& /*step*/, const WritableFolder& /*quarantine*/,
                                   const std::string& /*slot*/) const
    {
        return false;
    }
    /// For an owner whose return no lock prevents: the sign that it is back, or that the store is no longer as
    /// `before` found it. Changes to `ours` are the repair's own. It is asked between steps, so it must be quick unless
    /// `thorough`.
    virtual std::optional<Refusal> findOwnerActivity(const Inspection& /*before*/,
                                                     const std::set<std::string>& /*ours*/, bool /*thorough*/) const
    {
        return std::nullopt;
    }
    /// A sentence on who probably brought back a finding that was repaired before.
    virtual QString likelyWriter(const Inspection& /*inspection*/, const Finding& /*finding*/) const { return {}; }
    virtual std::vector<DemoFile> demoFiles() const { return {}; }
};

/// For a repairer whose format has files that hold more than the owner serves, such as the remains in a damaged one.
/// The loss gate then judges each rewritten file by itself. Any other step it judges by the records of the whole store.
class Salvager
{
public:
    virtual ~Salvager() = default;
    /// Gives `sink` all that can be recovered from these bytes as the content of `path`.
    virtual Result<> salvage(const Inspection& inspection, const std::string& path, const std::string& bytes,
                             RecordSink& sink) const = 0;
};

/// For a repairer whose format has files that name other files. Undo puts none back that would name what is gone.
class HasManifests
{
public:
    virtual ~HasManifests() = default;
    virtual bool namesFiles(const std::string& path) const = 0;
    /// The files without which the owner could not use these bytes as the content of `path`.
    virtual std::vector<std::string> filesNamedBy(const std::string& path, const std::string& bytes) const = 0;
};

/// For a repairer whose owner builds each commit on the one before, so that only the newest can be taken back.
class HasCommits
{
public:
    virtual ~HasCommits() = default;
    /// For a step of Order::Commit that is in effect: why reverting it now would harm the store, or "".
    virtual Result<QString> whyFinal(const Store& store, const Step& step) const = 0;
};

/// For a repairer whose stores can be opened from more than one folder.
class HasSeveralRoots
{
public:
    virtual ~HasSeveralRoots() = default;
    /// Bindery 0.1.0 did not note how a store had been opened. This tells its Store::content from a repair's paths.
    virtual std::string contentBehind(const Store& store, const std::vector<std::string>& paths) const = 0;
};

/// The registry in repair/formats defines it.
std::vector<const Repairer*> builtInRepairers();
/// As registerFormat(), which must come first.
void registerRepairer(const Repairer& repairer);
std::span<const Repairer* const> allRepairers();
/// A format without a repairer gets one that refuses everything.
const Repairer& repairerOf(const Store& store);

/// Null if the store's repairer lacks it.
template <typename Capability>
const Capability* repairCapabilityOf(const Store& store)
{
    return dynamic_cast<const Capability*>(&repairerOf(store));
}

} // namespace bindery
