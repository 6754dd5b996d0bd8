#include "model/formats/wiki/Sites.h"

#include "model/io/Paths.h"

#include <algorithm>
#include <array>

namespace bindery::wiki {
namespace {

struct SiteMarker {
    std::string_view generator;
    /// A name that ends in a dot takes any extension.
    std::string_view name;
    /// An entry that must stand beside it, where other programs use the name too.
    std::string_view beside;
};

constexpr auto markers = std::to_array<SiteMarker>({
    {"Astro", "astro.config."},
    {"Bridgetown", "bridgetown.config.yml"},
    {"DocFX", "docfx.json"},
    {"Docsify", "_sidebar.md", "index.html"},
    {"Docusaurus", "docusaurus.config."},
    {"Eleventy", ".eleventy."},
    {"Eleventy", "eleventy.config."},
    {"Fumadocs", "source.config.", "content"},
    {"Gatsby", "gatsby-config."},
    {"GitBook", ".gitbook.yaml"},
    {"GitBook", "book.json"},
    {"Hexo", "_config.yml", "scaffolds"},
    {"Hugo", ".hugo_build.lock"},
    {"Hugo", "hugo.json"},
    {"Hugo", "hugo.toml"},
    {"Hugo", "hugo.yaml"},
    {"Hugo", "hugo.yml"},
    {"Hugo", "archetypes", "content"},
    {"Hugo", "layouts", "content"},
    {"Hugo", "themes", "content"},
    {"Zola", "zola.toml"},
    {"Hugo, Zola", "config.toml", "content"},
    {"Jekyll", "_config."},
    {"Jekyll", "_layouts"},
    {"Jekyll", "_posts"},
    {"mdBook", "book.toml"},
    {"Mintlify", "mint.json"},
    {"MkDocs", "mkdocs.yaml"},
    {"MkDocs", "mkdocs.yml"},
    {"MyST", "myst.yml"},
    {"Nanoc", "nanoc.yaml"},
    {"Next.js", "next.config.", "content"},
    {"Nextra", "theme.config.", "pages"},
    {"Nuxt", "nuxt.config.", "content"},
    {"Pelican", "pelicanconf.py"},
    {"Quarto", "_quarto.yml"},
    {"Quartz", "quartz.config."},
    {"Retype", "retype.yml"},
    {"Rspress", "rspress.config."},
    {"Sphinx", "conf.py", "_static"},
    {"Sphinx", "conf.py", "index.md"},
    {"VitePress", ".vitepress"},
    {"VuePress", ".vuepress"},
    {"Zensical", "zensical.toml"},
});

} // namespace

std::optional<std::string_view> siteGeneratorAmong(const std::vector<FolderEntry>& entries)
{
    const auto has = [&](std::string_view wanted) {
        return std::ranges::any_of(entries, [&](const FolderEntry& entry) {
            // "astro.config.md" is a note about the configuration.
            return wanted.ends_with('.') ? entry.name.starts_with(wanted) && !entry.name.ends_with(".md")
                                         : entry.name == wanted;
        });
    };
    for (const auto& marker : markers) {
        if (has(marker.name) && (marker.beside.empty() || has(marker.beside)))
            return marker.generator;
    }
    return std::nullopt;
}

std::optional<std::string_view> siteGeneratorAround(std::string_view folder)
{
    constexpr std::size_t mostEntries = 4096;
    for (;; folder = parentOf(folder)) {
        const auto tree = ReadOnlyTree::open(std::string(folder));
        const auto entries = tree ? tree->list("", mostEntries) : std::unexpected(tree.error());
        if (const auto generator = entries ? siteGeneratorAmong(*entries) : std::nullopt)
            return generator;
        if (folder == "/" || folder.empty())
            return std::nullopt;
    }
}

} // namespace bindery::wiki
