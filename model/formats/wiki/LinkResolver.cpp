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

} // namespace

LinkResolver::LinkResolver(const Listing& listing, const std::vector<Page>& pages, const Store& store, Dialect dialect)
    : m_listing(listing)
    , m_pages(pages)
    , m_bundle(store.content)
    , m_rootName(nameOf(store.root))
    , m_dialect(dialect)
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
    const auto holdsPath = [&](const std::string& folder) { return pathBelow(folder, path).has_value(); };
    const bool unchecked = std::ranges::any_of(m_listing.unreadableFolders, holdsPath, &Error::path)
                           || std::ranges::any_of(m_listing.skippedFolders, holdsPath)
                           || std::ranges::any_of(m_listing.symlinks, holdsPath);
    return {unchecked ? Kind::Unchecked : Kind::Broken};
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

std::vector<Destination> LinkResolver::resolveLoosely(std::string_view fromPath, std::string_view target) const
{
    std::call_once(m_pathsIndexed, [this] {
        for (std::uint32_t index = 0; index < m_pages.size(); ++index)
            m_byLoosePath[nameKey(m_pages[index].path)].push_back({Kind::Page, index});
        for (std::uint32_t index = 0; index < m_listing.otherPaths.size(); ++index)
            m_byLoosePath[nameKey(m_listing.otherPaths[index])].push_back({Kind::File, index});
    });
    const auto path = pathOf(fromPath, percentDecoded(target.substr(0, target.find('#'))));
    const auto found = path ? m_byLoosePath.find(nameKey(*path)) : m_byLoosePath.end();
    return found == m_byLoosePath.end() ? std::vector<Destination>() : found->second;
}

Destination LinkResolver::findByName(std::string_view name) const
{
    std::call_once(m_namesIndexed, [this] { indexNames(); });
    const auto found = m_byName.find(nameKey(name.starts_with('/') ? name.substr(1) : name));
    if (found != m_byName.end())
        return found->second;
    const auto withoutExtension =
        name.ends_with(".md") ? m_byName.find(nameKey(name.substr(0, name.size() - 3))) : found;
    return withoutExtension == m_byName.end() ? Destination{Kind::Broken} : withoutExtension->second;
}

void LinkResolver::indexNames() const
{
    // A name is any tail of a path. The first claim wins: files before ids, titles and aliases.
    const auto addTails = [&](std::string_view path, Destination destination) {
        const auto key = nameKey(path);
        for (std::size_t start = 0; start != std::string::npos;) {
            m_byName.emplace(key.substr(start), destination);
            const auto slash = key.find('/', start);
            start = slash == std::string::npos ? slash : slash + 1;
        }
    };
    for (std::uint32_t index = 0; index < m_pages.size(); ++index)
        addTails(m_pages[index].stem, {Kind::Page, index});
    for (std::uint32_t index = 0; index < m_pages.size(); ++index) {
        const auto& page = m_pages[index];
        m_byName.emplace(nameKey(page.id), Destination{Kind::Page, index});
        m_byName.emplace(nameKey(page.title), Destination{Kind::Page, index});
        for (const auto& alias : page.aliases)
            m_byName.emplace(nameKey(alias), Destination{Kind::Page, index});
    }
    for (std::uint32_t index = 0; index < m_listing.otherPaths.size(); ++index) {
        const auto path = pathBelow(m_bundle, m_listing.otherPaths[index]).value_or("");
        addTails(path.ends_with(".md") ? path.substr(0, path.size() - 3) : path, {Kind::File, index});
    }
}

} // namespace bindery::wiki
