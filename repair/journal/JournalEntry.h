#pragma once

#include "model/io/Error.h"
#include "repair/plan/Plan.h"

#include <QDateTime>

namespace bindery {

/// The journal's account of one repair. docs/journal.md gives the stored form.
struct JournalEntry {
    static constexpr int formatVersion = 5;

    enum class State : std::uint8_t {
        Applying, ///< Running, or interrupted. Settling it rolls it back.
        Applied,
        RolledBack,
        Undoing, ///< Running, or interrupted. Settling it finishes the undo.
        Undone,
        PartlyUndone, ///< Some files had changed since, and both versions were kept.
        // These two describe a record file that Bindery leaves alone, and are never stored.
        Damaged,
        Newer,
    };

    struct LoggedStep {
        Step step;
        /// Why the step was not done, or not undone.
        QString problem;
        /// The step did not take effect, so there is nothing to undo.
        bool skipped = false;
        /// Its backup or quarantined file was deleted.
        bool purged = false;
        /// If the store has been renamed or is opened in another way: the path as the record has it, and whether that
        /// lies outside what was opened.
        std::string storedPath;
        bool isOutOfReach = false;

        bool changedData() const { return !skipped && step.changesData(); }
    };

    int number = 0;
    QDateTime time;
    State state = State::Applying;
    std::string digest;
    QStringList titles;
    /// The identities of the findings that it answered.
    std::vector<std::string> answered;
    /// The hashes of the keys of the records that it was there to remove.
    std::set<std::uint64_t> removed;
    /// The same for Repair::bringsBack.
    std::set<std::uint64_t> broughtBack;
    std::vector<LoggedStep> steps;
    /// What its folder holds in backups and quarantine. Measured on loading, not stored.
    std::uint64_t heldBytes = 0;
    /// Nothing of it can be put back now. Only markOutdated() finds that out.
    bool isOutdated = false;
    /// The store's format and content at the time, which say what the stored paths start from.
    std::string format;
    std::string content;

    static std::uint64_t hashOfKey(std::string_view key) { return ContentHash::of(key).low; }
    /// Notes its title, and the records that it removes or brings back.
    void add(const Repair& repair);
    bool isUnsettled() const { return state == State::Applying || state == State::Undoing; }
    bool isReadable() const { return state != State::Damaged && state != State::Newer; }
    /// It is in effect, and something of what it replaced is still there.
    bool canUndo() const;
    QString stateId() const;
    QString stateLabel() const;
    QString summary() const;

    std::string toJson() const;
    /// A record file lies in the store's reach, so it is as untrusted as the store.
    static JournalEntry fromJson(int number, std::string_view json);
};

} // namespace bindery
