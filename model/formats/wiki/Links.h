#pragma once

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
    };
    Kind kind = Kind::Unchecked;
    std::uint32_t index = 0; ///< Into Scan::pages or Scan::otherPaths.
};

struct Link {
    std::string target;
    int line = 0;
    LinkSyntax syntax = LinkSyntax::Markdown;
    Destination destination;

    /// The only kind of link that pk's lint counts.
    bool isRootLink() const
    {
        return syntax == LinkSyntax::Markdown && target.starts_with('/') && target.ends_with(".md");
    }
};

/// The CommonMark links, images and [[wikilinks]] of the Markdown that starts at `offset`. Code holds none.
/// Unset if link definitions are used so often that the targets would be many times the size of the text.
std::optional<std::vector<Link>> findLinks(std::string_view file, std::size_t offset);
/// As findLinks(), for a text whose limit was checked before or does not matter. One over the limit has no links.
std::vector<Link> extractLinks(std::string_view file, std::size_t offset);

} // namespace bindery::wiki
