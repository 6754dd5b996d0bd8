#pragma once

#include "model/io/Hash.h"
#include "model/io/ReadOnlyTree.h"

#include <map>

namespace bindery {

/// Tells whether anything below a folder has changed, without reading a file: one may be a sparse file of terabytes.
struct FolderStamp {
    /// By path from the folder, at any depth. A subfolder has neither size nor time, and a link is not followed.
    std::map<std::string, FileStatus> entries;

    /// `folder` is an open one, and `path` names it in errors.
    static Result<FolderStamp> of(int folder, std::string_view path);
    ContentHash hash() const;
    std::uint64_t bytes() const;
    /// How many entries are not folders.
    std::size_t files() const;
    /// In milliseconds since the epoch.
    std::int64_t lastModified() const;
    bool hasOnlyFiles() const;
    /// No entry is a link, pipe, socket or device.
    bool hasOnlyFilesAndFolders() const;
};

/// The same for one file, from its size and time.
ContentHash stampOf(const FileStatus& file);

} // namespace bindery
