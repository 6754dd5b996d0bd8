#pragma once

#include "model/diff/Edition.h"
#include "model/inspection/Progress.h"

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

std::string checkpointsPath();
/// Oldest first. It creates nothing.
Result<std::vector<Checkpoint>> listCheckpoints(const Store& store);
Result<Edition> openCheckpoint(const Store& store, std::int64_t number);
/// Refuses an edition with gaps, since what lies in them would later look as if it had never been there.
Result<Checkpoint> takeCheckpoint(const Edition& edition, const QDateTime& time, Progress& progress);
/// Takes none if nothing has changed or the store alone is over the cap. Otherwise it then drops the oldest automatic
/// ones until the cap holds.
Result<std::optional<Checkpoint>> takeAutomaticCheckpoint(const Edition& edition, const QDateTime& time,
                                                          Progress& progress, CheckpointCap cap = {});
/// Empty if the file cannot be read.
std::vector<Store> checkpointedStores();
/// Erases all checkpoints of the store, and returns how many there were.
Result<std::size_t> forgetCheckpoints(const Store& store);

} // namespace bindery
