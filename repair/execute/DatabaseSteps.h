#pragma once

#include "model/codecs/sqlite/RawFiles.h"
#include "model/io/Progress.h"
#include "repair/execute/Quarantine.h"

namespace bindery {

/// Performs and reverts the steps that go through SQLite. Like Quarantine, it remembers nothing: it compares the rows
/// with the step's fingerprints first. `index` is the step's place in its record.
class DatabaseSteps
{
public:
    DatabaseSteps(const StoreLock& lock, const WritableFolder& kept);

    /// Copies the database if the step asks for that, and for an edit sets `before`. The store is not changed.
    Result<> prepare(std::size_t index, Step& step, const Progress& progress) const;
    /// These two return false if the rows are not those of `before`.
    static Result<bool> replay(const StoreLock& lock, const Step& step);
    /// Keeps the old rows, sets `after` and calls `save`, which must make that durable, before it commits.
    Result<bool> edit(std::size_t index, Step& step, const std::function<Result<>()>& save) const;
    Result<Reverted> revert(std::size_t index, const Step& step) const;
    /// Whether revert() would leave the database without the rows that it had before.
    Result<bool> hasMovedOn(const Step& step) const;
    /// Deletes what a step keeps.
    Result<> purge(std::size_t index) const;

private:
    /// Whether the rows are those from before a step, those that it left, or neither.
    enum class Standing : std::uint8_t { AsFound, AsLeft, MovedOn };

    Result<Standing> standingOf(const Step& step) const;
    Result<> checkRoom(const Step& step, std::uint64_t needed) const;
    Result<> prepareEdit(Step& step, const sqlite::RawFiles& files, const Progress& progress) const;
    Result<Reverted> restoreCopy(std::size_t index, const Step& step) const;
    Result<Reverted> restoreRows(std::size_t index, const Step& step) const;

    const StoreLock& m_lock;
    const WritableFolder& m_kept;
};

} // namespace bindery
