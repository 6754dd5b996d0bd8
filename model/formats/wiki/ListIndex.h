#pragma once

#include "model/formats/wiki/LinkResolver.h"

// The index.md files of OKF tools other than pk. They may be written by hand in any style, so only the set of their
// targets is compared with the folder.
namespace bindery::wiki {

struct IndexFile {
    std::string path;
    std::string bytes;
};

/// A line of the form "bullet [title](target) anything".
struct ListLine {
    int line = 0;
    /// The line's bytes, with its line ending.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string bullet; ///< With the indent before it and the space after it.
    std::string title;
    /// As CommonMark reads it, without its escapes.
    std::string target;
    /// The bytes that spell the target.
    std::size_t targetBegin = 0;
    std::size_t targetEnd = 0;
    std::string rest;
    std::string heading; ///< The whole heading line above it.
    /// The line that it belongs to: the item that it is nested in, or else the heading or paragraph above its list.
    int parentLine = 0;
    Destination destination;
    /// For a broken link, the one file whose path differs from it only in letter case or Unicode form.
    std::optional<Destination> meant;
    /// It holds no other link and nothing hangs below it, so removing the line removes one entry and no more.
    bool standsAlone = true;
};

struct ListHeading {
    std::string text; ///< The whole line.
    /// Where the next line starts.
    std::size_t end = 0;
};

struct ListIndex {
    const IndexFile* file = nullptr;
    std::vector<ListLine> lines;
    std::vector<ListHeading> headings;
    std::vector<Link> links;
    /// Indexes into `lines`.
    std::vector<std::size_t> misspelt;
    std::vector<std::size_t> dead;
    std::vector<std::size_t> repeated;
    std::vector<const Page*> unlistedPages;
    /// The index files of subfolders that nothing links to.
    std::vector<std::string> unlistedIndexes;
    /// It links to at least one page or folder, so it is a list and not just a front page.
    bool listsAnything = false;
    /// It belongs to a bundle that starts elsewhere than this store, so nothing is concluded from it.
    bool hasOtherRoot = false;
};

/// After a cancellation the result is partial.
std::vector<ListLine> parseListLines(const IndexFile& file, const std::vector<Link>& links,
                                     const LinkResolver& resolver, const Progress& progress = Progress());
/// With `allWereRead` false some index is unknown, and so no page can be called unlisted. After a cancellation the
/// result is empty.
std::vector<ListIndex> checkListIndexes(const std::vector<IndexFile>& files, const PageView& pages,
                                        const LinkResolver& resolver, bool allWereRead,
                                        const Progress& progress = Progress());
std::vector<Link> indexLinks(const IndexFile& file, const LinkResolver& resolver);
/// How many of the indexes are byte for byte what Google's generator writes, given their folder descriptions.
std::size_t countGenerated(const std::vector<ListIndex>& indexes, const PageView& pages);

} // namespace bindery::wiki
