#pragma once

#include <optional>
#include <string>

namespace bindery::wiki {

/// The second version of a file, which a sync tool saves under another name when two devices changed it.
struct ConflictCopy {
    std::string path;
    std::string originalPath;
    /// People name files like this too, so it counts only beside its original.
    bool needsOriginal = false;
};

/// Goes by the name alone, and is quick for an ordinary one.
std::optional<ConflictCopy> asConflictCopy(std::string_view path);

} // namespace bindery::wiki
