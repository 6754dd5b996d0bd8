#pragma once

#include "model/codecs/TextSketch.h"
#include "model/formats/wiki/Fault.h"
#include "model/formats/wiki/Links.h"
#include "model/formats/wiki/Outline.h"
#include "model/store/Inspection.h"

namespace bindery::wiki {

/// What one page says, and what its owner makes of it. For a page that fails, the fields are a best guess.
struct Page {
    std::string path; ///< From the store's root.
    /// The path from the bundle's root, less one ".md": what a link to this file names.
    std::string stem;
    std::string id;
    std::string title;
    std::string description;
    std::optional<std::string> type;
    std::vector<std::string> tags;
    std::vector<std::string> aliases;
    std::vector<Link> links;
    /// Only where its keeper checks them.
    std::vector<Anchor> anchors;
    /// Of the body of a note that is long enough for likeness to mean something.
    TextSketch sketch;
    const Keeper* keeper = &bundleKeeper;
    std::size_t bodyBytes = 0;
    std::size_t bytes = 0;
    ContentHash hash;
    ContentHash bodyHash;

    ItemState state = ItemState::Unmeasured;
    /// Why the state is not Ok.
    std::optional<Fault> fault;
    /// What is wrong with a page that parses.
    std::vector<Fault> remarks;
    bool droppedByPk18 = false;
    /// False for a file that OKF tools pass over, which no index needs to list.
    bool isConcept = true;

    bool isOk() const { return state == ItemState::Ok; }
    const Fault* findRemark(Cause cause) const;
    /// The fault or remark that says that something stands before its frontmatter, if there is one.
    const Fault* findCover() const;
    /// pk's id for a page without one of its own: the stem less every further ".md".
    std::string_view pathId() const;
};

/// Shorter bodies are often alike by chance.
inline constexpr std::size_t tellingBodyBytes = 200;

/// The pages that a check looks at: those on disk, or those that a repair would leave. Sorted by path.
using PageView = std::vector<const Page*>;

/// `bundle` is the folder, from the store's root, at which ids and root links start.
Page readPage(std::string path, std::string_view bundle, std::string_view bytes, Dialect dialect,
              const Keeper& keeper = bundleKeeper);
Page unreadablePage(std::string path, std::string_view bundle, const QString& cause);
/// The same for bodies that differ only in line endings or leading empty lines, as they do between pk versions.
ContentHash hashOfBody(std::string_view body);

} // namespace bindery::wiki
