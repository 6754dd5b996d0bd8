#pragma once

#include "model/io/Hash.h"
#include "model/io/ReadOnlyTree.h"

#include <map>

namespace bindery {

/// Tells whether a folder of files has changed, without reading them: one may be a sparse file of terabytes.
struct FolderStamp {
    std::map<std::string, FileStatus> entries;

    /// `folder` is an open one, and `path` names it in errors.
    static Result<FolderStamp> of(int folder, std::string_view path);
    ContentHash hash() const;
    std::uint64_t bytes() const;
    /// In milliseconds since the epoch.
    std::int64_t lastModified() const;
    bool hasOnlyFiles() const;
};

} // namespace bindery
