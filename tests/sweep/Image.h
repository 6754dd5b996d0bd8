#pragma once

#include "model/io/Hash.h"

#include <sys/stat.h>

#include <functional>
#include <map>

namespace bindery::test::sweep {

/// All that is below one folder, as a file system holds it: inodes, and folders that name them.
struct Image {
    struct Node {
        /// With the kind of file.
        mode_t mode = 0;
        uid_t user = 0;
        gid_t group = 0;
        timespec modified{};
        /// For a link, its target.
        std::string bytes;
        std::map<std::string, ino_t> entries;

        /// Everything but its time and its entries.
        std::string describe() const;
    };
    using Filter = std::function<bool(const std::string& path)>;

    static Image of(const std::string& folder);
    /// Replaces all that is in an existing folder.
    void writeTo(const std::string& folder) const;
    /// By path from the root, each folder before what it holds.
    std::map<std::string, ino_t> paths() const;
    ContentHash hash(const Filter& counts = {}) const;

    ino_t root = 0;
    std::map<ino_t, Node> nodes;
};

} // namespace bindery::test::sweep
