#pragma once

#include "model/io/ReadOnlyTree.h"

#include <optional>
#include <set>

// What the starts of a few files say about a folder. No wiki has a manifest, so detection goes by this.
namespace bindery::wiki {

struct PageSample {
    std::size_t markdownFiles = 0;
    std::size_t pages = 0;
    std::size_t withFrontmatter = 0;
    /// The posts of a site do not count, whatever their `type`.
    std::size_t typed = 0;
    std::size_t withDoubleBrackets = 0;
    /// Those of them whose brackets close as a wikilink's do. Changelogs and code open two brackets as well.
    std::size_t withWikilinks = 0;
    std::size_t writtenByPk = 0;
    /// Whole pages that pk did not write. One that is cut, empty or unreadable speaks for nobody.
    std::size_t writtenByOthers = 0;
    bool hasUnreadableFolder = false;
    /// The last parts of what wikilinks name, without ".md" and as nameKey().
    std::set<std::string> linkedNames;

    /// Vault templates often set a `type` too, but OKF has no wikilinks.
    bool suggestsOkf() const { return typed > 0 && typed * 2 >= pages && withDoubleBrackets * 2 <= pages; }
    bool suggestsLinkedNotes() const { return withWikilinks * 2 > pages; }
    bool suggestsPk() const { return writtenByPk > 0 && writtenByPk * 2 >= withFrontmatter; }
};

/// Looks at the first pages, shallowest first, and at a bounded number of folders.
PageSample samplePages(const ReadOnlyTree& tree);

/// The start of the index at the tree's root, or "".
std::string sampleIndex(const ReadOnlyTree& tree);
std::optional<std::string> declaredOkfVersion(std::string_view index);
/// Whether it has pk's heading, at least one entry, and no line that pk would not write.
bool isShapedLikePkIndex(std::string_view index);

} // namespace bindery::wiki
