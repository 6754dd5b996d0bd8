#pragma once

#include "model/io/ReadOnlyTree.h"

namespace bindery::wiki {

/// How the program that keeps a folder of Markdown reads it. Keepers are static, and compared by address.
struct Keeper {
    /// Untranslated, as in "by the rules of …".
    const char* name = "";
    /// The entry that it keeps at the top of its folder.
    std::string_view marker;
    /// A property can be a link, and maths and %%comments%% hold none.
    bool hasNoteSyntax = false;
    /// A link can name a heading or a ^block, and Bindery knows all that a page has.
    bool checksAnchors = false;
    /// Whether a wikilink may give the title of a page, or one of its aliases.
    bool linksByTitle = false;
    bool linksByAlias = false;
    /// A further field by which a page can be linked.
    std::string_view nameField;
    /// As in [[label|page]].
    bool labelComesFirst = false;
    bool rejectsRepeatedKeys = false;
    /// Its pages are outlines with "key:: value" lines, "___" in a file's name is a slash, and a page needs no file.
    bool isOutliner = false;
    /// Links may be addresses on the site that it builds.
    bool hasAddresses = false;
    /// The page that lists all others, and of which it loads only the start.
    std::string_view indexPage;
    /// A folder at the top that holds its settings and backups.
    std::string_view ownFolder;
    /// Every other file in the folder is an attachment, whatever its type.
    bool ownsEveryFile = false;
    /// A single line break stays one.
    bool breaksLines = false;
};

/// Those of pk and OKF, which have their own rules for pages.
inline constexpr Keeper bundleKeeper{.linksByTitle = true, .linksByAlias = true};

/// The keeper of a folder of notes, by a marker in it or above it. Without one, it has the rules that most share.
const Keeper& keeperOfNotes(const ReadOnlyTree& tree);
/// Whether this very folder is marked as the top of a collection of notes.
bool isTopOfNotes(const ReadOnlyTree& tree);
/// Whether an entry of this name may mark it so.
bool mayMarkNotes(std::string_view name);

} // namespace bindery::wiki
