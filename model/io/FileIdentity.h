#pragma once

#include "model/io/Error.h"

#include <cstdint>

namespace bindery {

/// What stays the same when a file or folder is renamed, and differs for another that takes its name.
struct FileIdentity {
    /// The inode with its time of birth, since inodes are given out again and devices are renumbered. Where the file
    /// system records no birth, the device takes its place.
    std::string id;
    bool isFolder = false;
    /// A rename works only within one mount.
    std::uint64_t mount = 0;
    /// In nanoseconds since the epoch. `born` is 0 if it is not known.
    std::int64_t born = 0;
    std::int64_t modified = 0;
    std::uint64_t size = 0;

    /// It follows no link at the end of the path.
    static Result<FileIdentity> at(const std::string& path);
};

} // namespace bindery
