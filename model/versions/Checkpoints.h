#pragma once

#include "model/io/Progress.h"
#include "model/store/VersionContents.h"

#include <QDateTime>

// Copies of what a store held, in Bindery's own SQLite file. docs/history.md gives its form. Each call opens the file
// for itself, so all are safe on any thread, and none touches the store.
namespace bindery {

struct Checkpoint {
    /// From 1, for each store.
    std::int64_t number = 0;
    QDateTime time;
    bool isAutomatic = false;
    std::size_t items = 0;
    std::uint64_t bytes = 0;
};

/// Automatic checkpoints of one store stop at these.
struct CheckpointCap {
    std::size_t count = 10;
    std::uint64_t bytes = std::uint64_t{256} << 20U;
};

/// All the checkpoints of one store.
struct CheckpointSeries {
    std::int64_t row = 0;
    /// Where the store is or, if it is gone, where it was last seen.
    Store store;
    bool isGone = false;
    std::vector<Checkpoint> checkpoints;
    /// Its share of the file.
    std::uint64_t bytes = 0;
};

inline constexpr std::string_view checkpointPrefix = "checkpoint:";
/// Its id as a version.
inline std::string checkpointVersion(std::int64_t number)
{
    return std::string(checkpointPrefix) + std::to_string(number);
}

std::string checkpointsPath();
/// Who may read the files of a version that was just read from disk.
Result<AccessList> accessOnDisk(const VersionContents& contents);
/// Oldest first. It creates nothing.
Result<std::vector<Checkpoint>> listCheckpoints(const Store& store);
Result<VersionContents> openCheckpoint(const Store& store, std::int64_t number);
/// The same for any series, as a version of the store `as`, which must be of its family.
Result<VersionContents> openCheckpoint(const CheckpointSeries& series, std::int64_t number, const Store& as);
/// Refuses a version with gaps, since what lies in them would later look as if it had never been there.
Result<Checkpoint> takeCheckpoint(const VersionContents& contents, const QDateTime& time, Progress& progress);
/// Leaves out attachments that would put the store over the cap, and takes none if it is over it even so or nothing has
/// changed. It then drops the oldest automatic ones until the cap holds.
Result<std::optional<Checkpoint>> takeAutomaticCheckpoint(const VersionContents& contents, const QDateTime& time,
                                                          Progress& progress, CheckpointCap cap = {});
/// Where each store was at its last checkpoint, the latest first. Empty if the file cannot be read.
std::vector<Store> checkpointedStores();
/// The FileIdentity of each store that had its last checkpoint at this location.
std::vector<std::string> checkpointedIdentitiesAt(const std::string& location);
/// Those of every store, or only that of one.
Result<std::vector<CheckpointSeries>> listCheckpointSeries(const Store* only = nullptr);
/// Erases all checkpoints of the store, and returns how many there were.
Result<std::size_t> forgetCheckpoints(const Store& store);
Result<std::size_t> forgetCheckpoints(const CheckpointSeries& series);

} // namespace bindery
