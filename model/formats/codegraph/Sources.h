#pragma once

#include "model/formats/codegraph/Scan.h"

// The project's own files, as far as the index is concerned.
namespace bindery::codegraph {

/// Over this, CodeGraph does not read a file and hashes a stamp of its size.
inline constexpr std::uint64_t largestRead = 1'048'576;

/// CodeGraph's hash of a file with these bytes, which it takes after decoding them as UTF-8.
std::string contentHashOf(std::string_view bytes);

/// The place in the project that an indexed path means, through any links. EXDEV if that is outside the project or in
/// the index folder, whose database must not be opened as a plain file.
Result<std::string> resolveSource(const ReadOnlyTree& project, const Layout& layout, const std::string& path);

/// Sets each file's `source` by hashing it. Its time decides nothing.
void measureSources(const ReadOnlyTree& project, const Layout& layout, std::span<IndexedFile> files,
                    Progress& progress);

struct Walk {
    /// Sorted. Ignore rules are not applied, so any of these may be left out on purpose.
    std::vector<std::string> notIndexed;
    std::vector<std::string> folders;
};
Walk walkProject(const ReadOnlyTree& project, const Rows& rows, const Progress& progress);

} // namespace bindery::codegraph
