#pragma once

#include "model/formats/wiki/LinkResolver.h"

namespace bindery::wiki {

/// A file, or a heading or block of a page, that links name and the store lacks.
struct MissingTarget {
    /// A path or the end of one, without ".md". For a part of a page, its name.
    std::string name;
    /// The page that lacks the part, or null.
    const Page* page = nullptr;
    /// The name is a whole path from the store's root.
    bool isWholePath = false;
    /// Sorted by path, each once.
    PageView linkers;
    /// As indexes into Inspection::findings.
    std::vector<std::size_t> findings;

    /// Unique in the store.
    std::string id() const { return page != nullptr ? page->path + '#' + name : name; }
};

/// Gathers the links that lead nowhere by what they mean, however each spells it.
class MissingTargets
{
public:
    MissingTargets() = default;
    /// The links of `pages` have their destinations.
    MissingTargets(const LinkResolver& resolver, const std::vector<Page>& pages);

    std::vector<MissingTarget>& all() { return m_targets; }
    const std::vector<MissingTarget>& all() const { return m_targets; }
    /// The place in all() of what a link with its destination misses, if it does.
    std::optional<std::size_t> missedBy(std::string_view fromPath, const Link& link) const;

private:
    MissingTarget targetOf(std::string_view fromPath, const Link& link) const;

    const LinkResolver* m_resolver = nullptr;
    const std::vector<Page>* m_pages = nullptr;
    std::vector<MissingTarget> m_targets;
    std::unordered_map<std::string, std::size_t> m_placeOfKey;
};

std::string_view withoutMd(std::string_view path);
/// Whether `tail` is the path, or the end of it from a slash on.
bool endsInPath(std::string_view path, std::string_view tail);

} // namespace bindery::wiki
