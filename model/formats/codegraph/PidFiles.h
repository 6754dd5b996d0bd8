#pragma once

#include "model/formats/codegraph/Layout.h"
#include "model/io/Holders.h"
#include "model/io/ReadOnlyTree.h"

#include <array>

namespace bindery::codegraph {

inline constexpr std::string_view rebuildPidName = "rebuild.pid";
inline constexpr std::string_view writerPidName = "writer.pid";
inline constexpr std::string_view lockName = "codegraph.lock";
inline constexpr std::string_view daemonPidName = "daemon.pid";
inline constexpr std::array pidFileNames{rebuildPidName, writerPidName, lockName, daemonPidName};

/// One of CodeGraph's four lock files.
struct PidFile {
    /// From the store's root.
    std::string path;
    /// Free if it is absent, or the caller's own.
    LockState state = LockState::Free;
    QString evidence;
    std::optional<std::int64_t> pid;
    /// Held by something that brings the index up to date, as far as can be told.
    bool isIndexer = false;
    /// Unknown, because its process seems to have started after it was written, and yet may be CodeGraph.
    bool mayBeReused = false;
    std::string content;
    QDateTime modified;

    /// A repair may move it away, once the user has answered for what is unknown.
    bool isClearable() const { return state == LockState::Stale || mayBeReused; }
};

struct Locks {
    std::vector<PidFile> files;
    /// Whoever has the database open, with a lock file or without.
    std::vector<Holder> connected;

    /// `areOurs` says that the caller holds the lock files that name its process.
    static Locks look(const ReadOnlyTree& root, const Layout& layout, const QDateTime& now, bool areOurs);
    LockState state() const;
    bool hasIndexer() const;
    LockReport report() const;
};

/// One of the files alone.
PidFile lookAtPidFile(const ReadOnlyTree& root, const std::string& path, const QDateTime& now, bool mayBeOurs);

} // namespace bindery::codegraph
