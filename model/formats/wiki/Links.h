#pragma once

#include "model/formats/wiki/Markup.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bindery::wiki {

enum class LinkSyntax : std::uint8_t { Markdown, Image, Wiki };

/// Where a link leads.
struct Destination {
    enum class Kind : std::uint8_t {
        Unchecked, ///< Outside the store, or in a part of it that was not read.
        External,
        Page,
        File, ///< Any other file, or a folder.
        Broken,
        Unwritten, ///< A page that needs no file.
        Address,   ///< It may be an address on the site, which only its generator knows.
    };
    Kind kind = Kind::Unchecked;
    /// The page is there, and the heading or block is not.
    bool lacksAnchor = false;
    std::uint32_t index = 0; ///< Into Scan::pages or Scan::otherPaths.

    bool leadsNowhere() const { return kind == Kind::Broken || lacksAnchor; }
};

struct Link {
    /// Without a wikilink's label, and without a Markdown link's escapes.
    std::string target;
    int line = 0;
    /// Where the target is spelt in the file. A paragraph that is read in pieces can put it out.
    std::uint32_t offset = 0;
    LinkSyntax syntax = LinkSyntax::Markdown;
    Destination destination;

    /// The only kind of link that pk's lint counts.
    bool isRootLink() const
    {
        return syntax == LinkSyntax::Markdown && target.starts_with('/') && target.ends_with(".md");
    }
};

/// The pieces of a link's target, as views into it.
struct TargetParts {
    /// That of a "dendron://vault/page".
    std::string_view vault;
    /// Empty in a link within one page.
    std::string_view name;
    /// The headings and blocks that must all be there. In a Markdown link they are percent-encoded, as the name is.
    std::vector<std::string_view> anchors;

    static TargetParts of(std::string_view target, LinkSyntax syntax, const Keeper& keeper);
};

/// The CommonMark links, images and [[wikilinks]] of the Markdown that starts at `offset`. Code holds none.
/// Unset if link definitions are used so often that the targets would be many times the size of the text.
std::optional<std::vector<Link>> findLinks(std::string_view file, std::size_t offset,
                                           const Keeper& keeper = bundleKeeper);
/// As findLinks(), for a text whose limit was checked before or does not matter. One over the limit has no links.
std::vector<Link> extractLinks(std::string_view file, std::size_t offset, const Keeper& keeper = bundleKeeper);
/// The values in this frontmatter that are one wikilink in quotes.
std::vector<Link> findPropertyLinks(std::string_view file, Span frontmatter, const Keeper& keeper);
/// The bytes that spell a link's target, unless they cannot be told.
std::optional<Span> spellingOf(const Link& link, std::string_view file);

} // namespace bindery::wiki
