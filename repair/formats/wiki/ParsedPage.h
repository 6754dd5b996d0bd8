#pragma once

#include "model/codecs/Yaml.h"
#include "model/formats/wiki/Fences.h"
#include "model/io/Hash.h"

#include <algorithm>
#include <set>

namespace bindery::wiki {

/// A page's bytes with their frontmatter parsed.
struct ParsedPage {
    ParsedPage(std::string_view text, Dialect dialect)
        : bytes(text)
        , parts(splitPage(text, dialect))
        , yaml(parts.yaml.value_or(""), parts.yamlOffset)
        , comments(yaml.fault() ? std::vector<std::string_view>() : yaml.comments())
    {
    }

    /// The one entry with this key, or the first if it is repeated.
    std::optional<YamlEntry> entry(std::string_view key) const
    {
        for (const auto& candidate : yaml.entries(yaml.root())) {
            if (candidate.key.text == key)
                return candidate;
        }
        return std::nullopt;
    }

    /// Equal only for equal values, however they are spelt. Flattened text is not: "a, b" in a list looks like two
    /// items.
    // NOLINTNEXTLINE(misc-no-recursion): the parser bounds the depth, aliases included.
    std::string fingerprint(const YamlNode& node) const
    {
        std::string text = std::to_string(static_cast<int>(node.kind));
        if (node.isScalar() && !node.isNull())
            text += (node.isString() ? '"' : '=') + node.text;
        for (const auto child : node.children)
            text += fingerprint(yaml.node(child));
        return ContentHash::of(text).hex();
    }

    /// Everything that an edit of `key` must leave as it is.
    std::string everythingBut(std::string_view key) const
    {
        std::string text(parts.body);
        for (const auto& other : yaml.entries(yaml.root())) {
            if (other.key.text != key)
                text += '\0' + other.key.text + '\0' + fingerprint(other.value);
        }
        return text;
    }

    /// The comments that start in this range of the page's bytes.
    std::vector<std::string_view> commentsIn(std::size_t begin, std::size_t end) const
    {
        const auto startOf = [&](std::string_view comment) {
            return static_cast<std::size_t>(comment.data() - bytes.data());
        };
        return {std::ranges::lower_bound(comments, begin, std::less(), startOf),
                std::ranges::lower_bound(comments, end, std::less(), startOf)};
    }

    /// Whether the edited page has the same body, every comment, and the same value under every other key.
    bool differsOnlyIn(std::string_view key, const ParsedPage& edited) const
    {
        const std::set<std::string_view> kept(edited.comments.begin(), edited.comments.end());
        return !edited.yaml.fault() && edited.everythingBut(key) == everythingBut(key)
               && std::ranges::all_of(comments, [&](std::string_view comment) { return kept.contains(comment); });
    }

    std::string spliced(std::size_t begin, std::size_t end, std::string_view text) const
    {
        return std::string(bytes.substr(0, begin)).append(text).append(bytes.substr(end));
    }

    std::string_view bytes;
    Parts parts;
    Yaml yaml;
    std::vector<std::string_view> comments;
};

} // namespace bindery::wiki
