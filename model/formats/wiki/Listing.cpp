#include "model/formats/wiki/Listing.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"
#include "model/store/Store.h"

#include <algorithm>
#include <array>

namespace bindery::wiki {

bool isPageName(std::string_view name, Dialect dialect)
{
    if (dialect != Dialect::Markdown)
        return name.size() > 3 && name.ends_with(".md") && name != indexName && name != logName;
    const auto dot = name.rfind('.');
    const auto extension = dot == std::string_view::npos ? std::string() : lowercased(name.substr(dot));
    return extension == ".md" || extension == ".markdown";
}

bool isSkippedName(std::string_view name, Dialect dialect)
{
    switch (dialect) {
    case Dialect::Pk:
        return isRecordsFolder(name);
    case Dialect::Okf:
        return name == ".git" || isRecordsFolder(name);
    case Dialect::OkfDraft:
        return name.starts_with('.');
    case Dialect::Markdown:
        return name.starts_with('.') || name == "node_modules";
    }
    return false;
}

bool isLeftOutByCustom(std::string_view path)
{
    constexpr auto names =
        std::to_array<std::string_view>({"AGENTS.md", "CHANGELOG.md", "CLAUDE.md", "CONTRIBUTING.md", "GEMINI.md",
                                         "INSTRUCTIONS.md", "LICENSE.md", "README.md", "SCHEMA.md", "SKILL.md"});
    return std::ranges::count(names, nameOf(path)) > 0 || path.find_first_of("_.") == 0 || path.contains("/_")
           || path.contains("/.");
}

Result<Listing> listBundle(const ReadOnlyTree& tree, const std::string& bundle, Dialect dialect, const Keeper& keeper,
                           Progress& progress)
{
    Listing listing;
    progress.begin(Progress::Phase::Listing);
    std::vector<std::string> pending{bundle};
    while (!pending.empty() && !progress.cancelled()) {
        const auto folder = std::move(pending.back());
        pending.pop_back();
        const auto entries = tree.list(folder, limits::items + 1);
        if (!entries && folder == bundle)
            return std::unexpected(entries.error());
        listing.otherPaths.push_back(folder);
        if (!entries) {
            listing.unreadableFolders.push_back(entries.error());
            continue;
        }
        listing.folders.push_back(folder);
        progress.advance(entries->size());
        if (progress.done() > limits::items)
            return failure(folder, Tr::tr("The store holds more than the limit of 5 million files"));
        for (const auto& [name, kind] : *entries) {
            auto path = joinPath(folder, name);
            const bool skipped = isSkippedName(name, dialect) || path == keeper.ownFolder;
            if (kind == FileKind::Folder) {
                (skipped ? listing.skippedFolders : pending).push_back(std::move(path));
            } else if (!skipped && isPageName(name, dialect)) {
                listing.pages.push_back({std::move(path), kind});
            } else {
                if (kind == FileKind::Symlink && !skipped && name != indexName && name != logName && name != lockName)
                    listing.symlinks.push_back(path);
                listing.otherPaths.push_back(std::move(path));
            }
        }
    }
    sortInParallel(listing.pages, [](const FolderEntry& a, const FolderEntry& b) { return a.name < b.name; });
    std::ranges::sort(listing.otherPaths);
    std::ranges::sort(listing.folders);
    std::ranges::sort(listing.symlinks);
    std::ranges::sort(listing.unreadableFolders, std::less(), &Error::path);
    return listing;
}

} // namespace bindery::wiki
