#pragma once

#include "model/io/Progress.h"
#include "repair/execute/Standing.h"

namespace bindery {

class StoreLock;

/// Moves files between a store and the folder of one journal entry, one atomic step at a time.
///
/// New content is staged in that folder and swapped in from there, so no crash leaves a temporary file in the
/// store. Nothing here remembers what it did: each method looks at the content first, which makes it safe to call
/// after a failure or a crash at any point. `index` is the step's place in its entry.
class Quarantine
{
public:
    Quarantine(const StoreLock& lock, const WritableFolder& kept);

    /// Writes the backup and the new content of a step, and sets `newFolders`. The store is not changed.
    Result<> prepare(std::size_t index, Step& step, const Progress& progress) const;
    /// False if the file no longer holds `step.before`; whatever it holds then stays in place.
    Result<bool> perform(std::size_t index, const Step& step) const;
    Result<Reverted> revert(std::size_t index, const Step& step) const;
    /// As DatabaseSteps::hasMovedOn(), and false for any other step.
    Result<bool> hasMovedOn(const Step& step) const;
    /// Deletes the backup or quarantined file of a step.
    Result<> purge(std::size_t index) const;

    // These are for GroupSteps. The first three return false if the store does not hold what they expect.
    /// Moves the file at `path`, which must hold `expected`, to a free slot.
    Result<bool> takeAway(const std::string& path, const std::string& slot, ContentHash expected,
                          bool isStamped = false) const;
    /// Moves what a slot holds to the step's path, which must be free.
    Result<bool> putInPlace(const std::string& slot, const Step& step) const;
    /// Performs a step that is not in effect, whether it never ran or was reverted.
    Result<bool> redo(std::size_t index, const Step& step) const;
    /// If a write was stopped just after it had displaced another program's, puts that back and returns true.
    Result<bool> returnDisplaced(std::size_t index, const Step& step) const;
    /// Makes earlier renames to or from the step's path durable.
    Result<> syncPlaceOf(const Step& step) const;

    const WritableFolder& root() const { return m_root; }
    const WritableFolder& kept() const { return m_kept; }
    /// Where the step's old content is kept.
    std::string pathOfCopy(std::size_t index) const;
    Result<std::string> readCopy(std::size_t index) const;

private:
    /// A file to rename into the store: `name` in `folder`, which is also `path` from `base`.
    struct Source {
        const WritableFolder& folder;
        std::string name;
        const WritableFolder& base;
        std::string path;
    };

    /// Calls `work` with the slot as its source, by way of the owner's lock if that asks for it.
    Result<bool> publish(const std::string& slot, const std::function<Result<bool>(const Source&)>& work) const;
    Result<> backUp(std::size_t index, const Step& step, const WritableFolder& folder, const Attributes& attributes,
                    const Progress& progress) const;
    Result<> checkRoom(const Step& step, const WritableFolder& folder) const;
    Result<bool> write(const std::string& slot, const Step& step) const;
    Result<WritableFolder> ensureFolders(const Step& step) const;
    Result<> removeNewFolders(const Step& step) const;
    Result<Reverted> revertFile(std::size_t index, const Step& step) const;
    Result<bool> create(const std::string& slot, const WritableFolder& folder, const std::string& name) const;
    Result<bool> swapIn(const std::string& slot, const WritableFolder& folder, const std::string& name,
                        ContentHash expected) const;
    Result<bool> moveOut(const WritableFolder& folder, const std::string& name, const std::string& slot,
                         ContentHash expected, bool isStamped = false) const;
    Result<bool> moveIn(const std::string& slot, const WritableFolder& folder, const std::string& name) const;
    Result<Reverted> restoreBackup(std::size_t index, const Step& step, const WritableFolder& folder) const;
    Result<> syncWith(const WritableFolder& folder) const;

    const StoreLock& m_lock;
    const WritableFolder& m_root;
    const WritableFolder& m_kept;
};

/// Unlinks a proven orphan where there is no room to set it aside. False if it no longer holds `step.before`.
Result<bool> unlinkOrphan(const WritableFolder& root, const Step& step);

} // namespace bindery
