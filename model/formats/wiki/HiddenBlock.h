#pragma once

#include "model/formats/wiki/Fault.h"

namespace bindery::wiki {

/// Frontmatter that no reader sees, because something stands before it. Language models often wrap what they write in
/// a code fence, or open with a remark. The views point into the page's bytes.
struct HiddenBlock {
    /// FencedFrontmatter, StrayLine or LateFence.
    Cause cause = Cause::LateFence;
    /// Of the first thing that hides it.
    std::size_t offset = 0;
    /// The text before the block or its code fence, if there is any.
    std::string_view stray;
    /// The lines of the code fence. Either may be empty.
    std::string_view opener;
    std::string_view closer;
    std::string_view yaml;
    /// All that follows the block, which may include `closer`.
    std::string_view rest;

    /// The page with the block at its start and without the code fence. The stray text moves below the block, or goes.
    std::string uncovered(bool keepsStray) const;
};

/// For text that has no frontmatter where it belongs.
std::optional<HiddenBlock> findHiddenBlock(std::string_view bytes, Dialect dialect);

} // namespace bindery::wiki
