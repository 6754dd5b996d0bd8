#pragma once

#include "model/formats/wiki/Page.h"
#include "model/io/Progress.h"
#include <future>

// pk's index.md: rendering it byte for byte, and explaining how a file differs from that.
namespace bindery::wiki {

inline constexpr std::string_view pkVersionBlock = "---\nokf_version: \"0.2\"\n---\n\n";
inline constexpr std::string_view pkHeading = "# Wiki Index";
inline constexpr std::string_view pkNoEntries = "_No entries yet._";

/// One entry as it is written. pk escapes nothing, so `text` may span lines.
struct IndexLine {
    std::string section;
    std::string sortKey;
    std::string text;

    auto operator<=>(const IndexLine&) const = default;
};

IndexLine indexLineOf(const Page& page);
/// Sorts the lines and writes them in the form of a 1.9 build that has the index lock.
std::string renderPkIndex(std::vector<IndexLine> lines);

/// An entry of an existing index.
struct IndexEntry {
    enum class Role : std::uint8_t {
        Current,  ///< As pk would write it today.
        Outdated, ///< Its page now has another title, description or type.
        Carried,  ///< Its page fails or was not measured, so this is all that lists it.
        Repeated,
        Dead,
        Doubtful, ///< Dead to pk, but it may be a failing page's, by letter case or by its raw id.
        Unknown,  ///< It points into a folder that could not be listed.
    };

    IndexLine written;
    std::string target;
    int line = 0;
    Role role = Role::Dead;
    const Page* page = nullptr;
    /// That of the heading above it, or 0.
    int sectionLine = 0;
};

/// The entries of an index, each with its page. The pointers last as long as the pages do.
struct ParsedIndex {
    struct StrayLine {
        int line = 0;
        std::string text;
    };

    std::vector<IndexEntry> entries;
    /// Text that pk did not write, and that a rebuild would lose.
    std::vector<StrayLine> strayLines;
    /// The first line that a merge or a cut left behind, or 0.
    int debrisLine = 0;
};

/// `text` has LF line endings. `unlistedFolders` are the folders, from the bundle's root, that could not be listed.
/// After a cancellation the result is empty.
ParsedIndex parsePkIndex(std::string_view text, const PageView& pages, const std::vector<std::string>& unlistedFolders,
                         const Progress& progress = Progress());

/// The last part of parsing: adds to the stray lines the entries and headings that hold a person's words.
void addHandWrittenEntries(ParsedIndex& parsed, const PageView& pages);

struct IndexComparison {
    /// What a rebuild writes: every page that parses, and the old line of every page that does not. It may be made
    /// only when it is first asked for, so the pages must still be there.
    std::shared_future<std::string> rendered;
    /// The file is that rendering, apart from the version block, line endings and the order of ties.
    bool matches = false;
    bool hasVersionBlock = false;
    /// The file is empty, or stops part of the way through.
    bool isCut = false;
    std::size_t entryCount = 0;
    /// These explain a mismatch; a file that matches is not parsed.
    ParsedIndex parsed;
    std::vector<const Page*> unlisted;
    int misorderedLine = 0;
};

/// After a cancellation the result means nothing.
IndexComparison comparePkIndex(std::string_view bytes, const PageView& pages,
                               const std::vector<std::string>& unlistedFolders, const Progress& progress = Progress());

} // namespace bindery::wiki
