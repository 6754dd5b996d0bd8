#include "model/formats/wiki/PageSample.h"

#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/Listing.h"
#include "model/formats/wiki/MissingTargets.h"
#include "model/formats/wiki/PkIndex.h"
#include "model/formats/wiki/Sites.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <deque>

namespace bindery::wiki {
namespace {

constexpr std::size_t sampledBytes = 16 * std::size_t{1024};

/// The frontmatter as far as it goes, even if it is damaged; "" if the text has none.
std::string_view frontmatterOf(std::string_view text)
{
    text = trimmedStart(withoutBom(text));
    return text.starts_with("---") ? text.substr(0, text.find("\n---")) : std::string_view();
}

/// False if the text has no wikilink.
bool addLinkedNames(std::string_view text, std::set<std::string>& names)
{
    bool hasAny = false;
    for (auto start = text.find("[["); start != npos; start = text.find("[[", start + 2)) {
        const auto inside = text.substr(start + 2);
        const auto end = inside.find_first_of("[]\n");
        if (end == npos || !inside.substr(end).starts_with("]]") || end == 0 || inside.front() == ' ')
            continue;
        hasAny = true;
        if (const auto name = nameOf(trimmed(inside.substr(0, inside.find_first_of("]|#\\")))); !name.empty())
            names.insert(nameKey(withoutMd(name)));
    }
    return hasAny;
}

void add(PageSample& sample, std::string_view text, bool isInSite)
{
    const auto yaml = frontmatterOf(text);
    const auto has = [&](std::string_view key) { return rawField(yaml, key).has_value(); };
    const bool isPks = has("id") && has("created_at") && has("updated_at") && has("revision");
    const bool isWhole = !text.contains('\0') && (yaml.empty() ? trimmed(text).size() > 2 : text.contains("\n---"));
    ++sample.pages;
    sample.withFrontmatter += yaml.empty() ? 0U : 1U;
    sample.typed += has("type") && !isInSite ? 1U : 0U;
    sample.withDoubleBrackets += text.contains("[[") ? 1U : 0U;
    sample.withWikilinks += addLinkedNames(text, sample.linkedNames) ? 1U : 0U;
    sample.writtenByPk += isPks ? 1U : 0U;
    sample.writtenByOthers += isWhole && !isPks ? 1U : 0U;
}

} // namespace

PageSample samplePages(const ReadOnlyTree& tree)
{
    constexpr std::size_t mostPages = 64;
    constexpr std::size_t mostFolders = 2000;
    constexpr std::size_t mostEntries = 4096;
    PageSample sample;
    struct Pending {
        std::string path;
        bool isInSite = false;
    };
    std::deque<Pending> pending(1);
    for (std::size_t visited = 0; !pending.empty() && visited < mostFolders && sample.pages < mostPages; ++visited) {
        auto listed = tree.list(pending.front().path, mostEntries);
        sample.hasUnreadableFolder = sample.hasUnreadableFolder || !listed;
        auto entries = std::move(listed).value_or(std::vector<FolderEntry>());
        std::ranges::sort(entries, std::less(), &FolderEntry::name);
        const bool isInSite = pending.front().isInSite || siteGeneratorAmong(entries);
        for (const auto& [name, kind] : entries) {
            const auto path = joinPath(pending.front().path, name);
            if (isSkippedName(name, Dialect::Markdown))
                continue;
            if (kind == FileKind::Folder)
                pending.push_back({path, isInSite});
            else if (isPageName(name, Dialect::Markdown))
                ++sample.markdownFiles;
            if (kind == FileKind::Regular && isPageName(name, Dialect::Okf) && sample.pages < mostPages) {
                if (const auto text = tree.readStart(path, sampledBytes))
                    add(sample, *text, isInSite);
            }
        }
        pending.pop_front();
    }
    return sample;
}

std::string sampleIndex(const ReadOnlyTree& tree)
{
    return tree.readStart(indexName, sampledBytes).value_or("");
}

std::optional<std::string> declaredOkfVersion(std::string_view index)
{
    return rawField(frontmatterOf(index), "okf_version");
}

bool isShapedLikePkIndex(std::string_view index)
{
    index.remove_prefix(index.starts_with(pkVersionBlock) ? pkVersionBlock.size() : 0);
    const auto isEntry = [](std::string_view line) {
        return line.starts_with("* [") && line.contains("](/") && line.contains(".md)");
    };
    // The sample may end in the middle of a line.
    const auto lines = linesOf(index.substr(0, lineStart(index, index.size())));
    return index.starts_with(pkHeading) && std::ranges::any_of(lines, isEntry)
           && std::ranges::all_of(lines, [&](std::string_view line) {
                  return line.empty() || line == pkHeading || line.starts_with("## ") || isEntry(line);
              });
}

} // namespace bindery::wiki
