#include "model/formats/wiki/LinkResolver.h"

#include "model/io/Paths.h"

#include <algorithm>
#include <bit>

namespace bindery::wiki {
namespace {

using Kind = Destination::Kind;

bool hasScheme(std::string_view target)
{
    const auto colon = target.find(':');
    const auto isSchemeCharacter = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '+' || c == '-' || c == '.';
    };
    return target.starts_with("//")
           || (colon != std::string_view::npos && colon > 0
               && std::ranges::all_of(target.substr(0, colon), isSchemeCharacter));
}

/// md4c leaves an entity such as "&eacute;" to its caller, so where such a link leads is not known.
bool hasEntity(std::string_view target)
{
    const auto start = target.find('&');
    const auto end = target.find_first_of("; /.=", start);
    return end != std::string_view::npos && target[end] == ';' && end > start + 1;
}

std::uint32_t hashOf(std::string_view path)
{
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(path));
}

/// macOS stores accents decomposed, and people type them composed.
std::string nameKey(std::string_view name)
{
    auto key = lowercased(name);
    if (std::ranges::all_of(key, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
        return key;
    return fromUtf8Lossy(key).normalized(QString::NormalizationForm_C).toStdString();
}

std::vector<std::string> uncheckedFolders(const Listing& listing)
{
    auto folders = listing.symlinks;
    folders.insert(folders.end(), listing.skippedFolders.begin(), listing.skippedFolders.end());
    for (const auto& error : listing.unreadableFolders)
        folders.push_back(error.path);
    return folders;
}

} // namespace

LinkResolver::LinkResolver(const Listing& listing, const std::vector<Page>& pages, const Store& store, Dialect dialect)
    : m_listing(listing)
    , m_pages(pages)
    , m_bundle(store.content)
    , m_rootName(nameOf(store.root))
    , m_dialect(dialect)
    , m_unchecked(uncheckedFolders(listing))
    , m_pageByPath(std::bit_ceil((pages.size() * 2) + 1))
{
    for (std::uint32_t index = 0; index < pages.size(); ++index) {
        const auto hash = hashOf(pages[index].path);
        m_pageByPath[slotOf(pages[index].path, hash)] = {pages[index].path, index, hash};
    }
}

std::size_t LinkResolver::slotOf(std::string_view path, std::uint32_t hash) const
{
    const auto mask = m_pageByPath.size() - 1;
    for (auto at = hash & mask;; at = (at + 1) & mask) {
        const auto& slot = m_pageByPath[at];
        if (slot.path.empty() || (slot.hash == hash && slot.path == path))
            return at;
    }
}

std::optional<std::string> LinkResolver::pathOf(std::string_view fromPath, std::string_view target) const
{
    const auto from = target.starts_with('/') ? "" : parentOf(pathBelow(m_bundle, fromPath).value_or(fromPath));
    const auto inBundle = normalisedPath(joinPath(from, target));
    return inBundle ? std::optional(joinPath(m_bundle, *inBundle)) : std::nullopt;
}

const std::string& LinkResolver::pathOf(Destination destination) const
{
    return destination.kind == Kind::Page ? m_pages[destination.index].path : m_listing.otherPaths[destination.index];
}

Destination LinkResolver::find(std::string_view path) const
{
    if (const auto& slot = m_pageByPath[slotOf(path, hashOf(path))]; !slot.path.empty())
        return {Kind::Page, slot.page};
    const auto& others = m_listing.otherPaths;
    if (const auto other = std::ranges::lower_bound(others, path, std::less()); other != others.end() && *other == path)
        return {Kind::File, static_cast<std::uint32_t>(other - others.begin())};
    return {m_unchecked.holds(path) ? Kind::Unchecked : Kind::Broken};
}

Destination LinkResolver::resolve(std::string_view fromPath, std::string_view target, LinkSyntax syntax) const
{
    const bool isWiki = syntax == LinkSyntax::Wiki;
    const auto lookUp = [&](std::string_view spelling) {
        const auto path = pathOf(fromPath, spelling);
        return path ? find(*path) : Destination{};
    };
    if (!isWiki && hasScheme(target))
        return {Kind::External};
    // pk and Google's generator escape nothing, so the literal spelling comes first.
    const auto literal = lookUp(target);
    if (literal.kind == Kind::Page || (literal.kind != Kind::Broken && !isWiki))
        return literal;

    if (!isWiki && hasEntity(target))
        return {};

    // In a table, the "|" of a wikilink's label is written "\|".
    auto name = isWiki ? std::string(trimmed(target.substr(0, target.find_first_of("#\\|"))))
                       : percentDecoded(target.substr(0, target.find_first_of("#?")));
    if (name.empty())
        return find(fromPath);
    if (!isWiki && m_dialect != Dialect::Markdown)
        return lookUp(name);
    for (const auto& spelling : {name + ".md", name}) {
        if (const auto found = lookUp(spelling); found.kind == Kind::Page || (found.kind == Kind::File && !isWiki))
            return found;
    }
    if (const auto found = findByName(name); found.kind != Kind::Broken)
        return found;
    return isWiki && !m_listing.unreadableFolders.empty() ? Destination{} : lookUp(name);
}

std::span<const Destination> LinkResolver::resolveLoosely(std::string_view fromPath, std::string_view target) const
{
    std::call_once(m_pathsIndexed, [this] {
        for (std::uint32_t index = 0; index < m_pages.size(); ++index)
            m_byLoosePath[nameKey(m_pages[index].path)].push_back({Kind::Page, index});
        for (std::uint32_t index = 0; index < m_listing.otherPaths.size(); ++index)
            m_byLoosePath[nameKey(m_listing.otherPaths[index])].push_back({Kind::File, index});
    });
    const auto path = pathOf(fromPath, percentDecoded(target.substr(0, target.find('#'))));
    const auto found = path ? m_byLoosePath.find(nameKey(*path)) : m_byLoosePath.end();
    return found == m_byLoosePath.end() ? std::span<const Destination>() : found->second;
}

Destination LinkResolver::findByName(std::string_view name) const
{
    std::call_once(m_namesIndexed, [this] { indexNames(); });
    // The path of a page comes before ids, titles and aliases, and those come before other files.
    const auto lookUp = [this](std::string_view spelling) {
        const auto key = nameKey(spelling);
        if (const auto page = m_pageTails.find(key))
            return page;
        const auto named = m_byName.find(key);
        return named != m_byName.end() ? std::optional(named->second) : m_fileTails.find(key);
    };
    auto found = lookUp(name.starts_with('/') ? name.substr(1) : name);
    if (!found && name.ends_with(".md"))
        found = lookUp(name.substr(0, name.size() - 3));
    return found.value_or(Destination{Kind::Broken});
}

void LinkResolver::indexNames() const
{
    for (std::uint32_t index = 0; index < m_pages.size(); ++index) {
        const auto& page = m_pages[index];
        m_pageTails.add(nameKey(page.stem), {Kind::Page, index});
        m_byName.emplace(nameKey(page.id), Destination{Kind::Page, index});
        m_byName.emplace(nameKey(page.title), Destination{Kind::Page, index});
        for (const auto& alias : page.aliases)
            m_byName.emplace(nameKey(alias), Destination{Kind::Page, index});
    }
    for (std::uint32_t index = 0; index < m_listing.otherPaths.size(); ++index) {
        const auto path = pathBelow(m_bundle, m_listing.otherPaths[index]).value_or("");
        m_fileTails.add(nameKey(path.ends_with(".md") ? path.substr(0, path.size() - 3) : path), {Kind::File, index});
    }
}

} // namespace bindery::wiki
