#include "model/formats/wiki/LinkResolver.h"

#include "model/formats/wiki/MissingTargets.h"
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

/// A template or a site generator fills it in.
bool hasPlaceholder(std::string_view target)
{
    return target.contains("{{") || target.contains("{%") || target.contains("<%") || target.contains("${");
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

/// macOS stores accents decomposed, and people type them composed.
std::string nameKey(std::string_view name)
{
    auto key = lowercased(name);
    if (std::ranges::all_of(key, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
        return key;
    return fromUtf8Lossy(key).normalized(QString::NormalizationForm_C).toStdString();
}

std::string unescapedPart(std::string_view part, LinkSyntax syntax)
{
    return syntax == LinkSyntax::Wiki ? std::string(part) : percentDecoded(part);
}

LinkResolver::LinkResolver(const Listing& listing, const std::vector<Page>& pages, const Store& store, Dialect dialect,
                           const Keeper& keeper, std::vector<std::string> vaults)
    : m_listing(listing)
    , m_pages(pages)
    , m_bundle(store.content)
    , m_rootName(nameOf(store.root))
    , m_dialect(dialect)
    , m_keeper(keeper)
    , m_vaults(std::move(vaults))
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
        return {.kind = Kind::Page, .index = slot.page};
    const auto& others = m_listing.otherPaths;
    if (const auto other = std::ranges::lower_bound(others, path, std::less()); other != others.end() && *other == path)
        return {.kind = Kind::File, .index = static_cast<std::uint32_t>(other - others.begin())};
    return {m_unchecked.holds(path) ? Kind::Unchecked : Kind::Broken};
}

Destination LinkResolver::findRelative(std::string_view fromPath, std::string_view spelling) const
{
    const auto path = pathOf(fromPath, spelling);
    return path ? find(*path) : Destination{};
}

Destination LinkResolver::resolve(std::string_view fromPath, std::string_view target, LinkSyntax syntax) const
{
    const bool isWiki = syntax == LinkSyntax::Wiki;
    if (isWiki ? target.starts_with("http://") || target.starts_with("https://") : hasScheme(target))
        return {Kind::External};
    // pk and Google's generator escape nothing, so the literal spelling comes first.
    const auto literal = findRelative(fromPath, target);
    if (literal.kind == Kind::Page || (literal.kind != Kind::Broken && !isWiki))
        return literal;
    if ((!isWiki && hasEntity(target)) || (m_keeper.hasNoteSyntax && hasPlaceholder(target)))
        return {};
    const auto parts = TargetParts::of(target, syntax, m_keeper);
    auto found = find(fromPath);
    if (!parts.name.empty())
        found = isWiki ? findWikilink(fromPath, parts) : findMarkdownLink(fromPath, percentDecoded(parts.name), syntax);
    found.lacksAnchor = found.kind == Kind::Page && missingAnchorOf(m_pages[found.index], target, syntax);
    return found;
}

std::optional<std::string_view> LinkResolver::missingAnchorOf(const Page& page, std::string_view target,
                                                              LinkSyntax syntax) const
{
    if (!m_keeper.checksAnchors || !page.isOk())
        return std::nullopt;
    for (const auto anchor : TargetParts::of(target, syntax, m_keeper).anchors) {
        if (!lineOfAnchor(page.anchors, unescapedPart(anchor, syntax)))
            return anchor;
    }
    return std::nullopt;
}

Destination LinkResolver::findWikilink(std::string_view fromPath, const TargetParts& parts) const
{
    const std::string name(parts.name);
    const bool isInAnotherVault = !parts.vault.empty() && std::ranges::count(m_vaults, parts.vault) == 0;
    if (isInAnotherVault || (m_keeper.labelComesFirst && name.ends_with('*')))
        return {};
    for (const auto& spelling : {name + ".md", name, '/' + name + ".md"}) {
        if (const auto found = findRelative(fromPath, spelling); found.kind == Kind::Page)
            return found;
    }
    auto found = findByName(name);
    found = found.kind != Kind::Broken ? found : findRelative(fromPath, name);
    if (m_keeper.hasNoteSyntax && found.kind == Kind::File
        && std::ranges::binary_search(m_listing.folders, pathOf(found)))
        found = findFrontPage(pathOf(found));
    if (found.kind != Kind::Broken)
        return found;
    if (m_keeper.isOutliner)
        return {Kind::Unwritten};
    return m_listing.unreadableFolders.empty() ? found : Destination{};
}

Destination LinkResolver::findMarkdownLink(std::string_view fromPath, const std::string& name, LinkSyntax syntax) const
{
    if (m_dialect != Dialect::Markdown)
        return findRelative(fromPath, name);
    for (const auto& spelling : {name + ".md", name}) {
        if (const auto found = findRelative(fromPath, spelling); found.kind == Kind::Page || found.kind == Kind::File)
            return found;
    }
    // Logseq takes "../assets" for the one folder of that name, from a page at any depth.
    const auto tail = m_keeper.isOutliner ? name.substr(std::min(name.find_first_not_of("./"), name.size())) : name;
    if (const auto found = findByName(tail); found.kind != Kind::Broken)
        return found;
    if (m_keeper.isOutliner && syntax == LinkSyntax::Markdown && !name.contains('.'))
        return {Kind::Unwritten};
    const auto found = findRelative(fromPath, name);
    return m_keeper.hasAddresses && found.kind == Kind::Broken ? findAddress(fromPath, name, syntax) : found;
}

Destination LinkResolver::findAddress(std::string_view fromPath, const std::string& name, LinkSyntax syntax) const
{
    // On the site, a page is often a folder of its own.
    const auto asFolder = joinPath(fromPath.substr(0, fromPath.rfind('.')), "page");
    for (const auto from : {fromPath, std::string_view(asFolder)}) {
        auto path = pathOf(from, name).value_or("");
        if (path.ends_with(".html"))
            path.resize(path.rfind('.'));
        for (const auto* ending : {"", ".mdx", "/index", "/_index", "/readme"}) {
            if (const auto found = path.empty() ? Destination{Kind::Broken} : findByName(path + ending);
                found.kind != Kind::Broken)
                return found;
        }
    }
    const bool namesSource =
        syntax == LinkSyntax::Image ? name.starts_with('.') : !name.starts_with('/') && isPageName(name, m_dialect);
    return {namesSource ? Kind::Broken : Kind::Address};
}

Destination LinkResolver::findFrontPage(const std::string& folder) const
{
    const auto index = find(joinPath(folder, indexName));
    return index.kind == Kind::Page ? index : find(joinPath(folder, "README.md"));
}

std::span<const Destination> LinkResolver::resolveLoosely(std::string_view fromPath, std::string_view target) const
{
    std::call_once(m_pathsIndexed, [this] {
        for (std::uint32_t index = 0; index < m_pages.size(); ++index)
            m_byLoosePath[nameKey(m_pages[index].path)].push_back({.kind = Kind::Page, .index = index});
        for (std::uint32_t index = 0; index < m_listing.otherPaths.size(); ++index)
            m_byLoosePath[nameKey(m_listing.otherPaths[index])].push_back({.kind = Kind::File, .index = index});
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
        found = lookUp(withoutMd(name));
    return found.value_or(Destination{Kind::Broken});
}

void LinkResolver::indexNames() const
{
    for (std::uint32_t index = 0; index < m_pages.size(); ++index) {
        const auto& page = m_pages[index];
        m_pageTails.add(nameKey(page.stem), {.kind = Kind::Page, .index = index});
        const Destination destination{.kind = Kind::Page, .index = index};
        m_byName.emplace(nameKey(page.id), destination);
        if (m_keeper.linksByTitle)
            m_byName.emplace(nameKey(page.title), destination);
        for (const auto& alias : m_keeper.linksByAlias ? std::span(page.aliases) : std::span<const std::string>())
            m_byName.emplace(nameKey(alias), destination);
    }
    for (std::uint32_t index = 0; index < m_listing.otherPaths.size(); ++index) {
        const auto path = pathBelow(m_bundle, m_listing.otherPaths[index]).value_or("");
        m_fileTails.add(nameKey(withoutMd(path)), {.kind = Kind::File, .index = index});
    }
}

} // namespace bindery::wiki
