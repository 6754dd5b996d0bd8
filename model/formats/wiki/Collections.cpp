#include "model/formats/wiki/Collections.h"

#include "model/formats/wiki/MissingTargets.h"
#include "model/io/Paths.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace bindery::wiki {
namespace {

/// How many files below the folder have each of the names. Unset if there are too many files to tell.
std::optional<std::map<std::string, int>> countNames(const std::string& folder, const std::set<std::string>& names)
{
    constexpr std::size_t mostEntries = 30'000;
    std::map<std::string, int> counts;
    std::size_t entries = 0;
    for (std::vector<std::string> pending{folder}; !pending.empty();) {
        const auto current = std::move(pending.back());
        pending.pop_back();
        for (const auto& [name, kind] : glanceInto(current)) {
            if (++entries > mostEntries)
                return std::nullopt;
            if (kind == FileKind::Folder && !isSkippedName(name, Dialect::Markdown))
                pending.push_back(joinPath(current, name));
            else if (auto key = nameKey(withoutMd(name)); names.contains(key))
                ++counts[std::move(key)];
        }
    }
    return counts;
}

/// No collection reaches out of a checkout, or is a whole home folder.
std::optional<std::string> folderAround(const std::string& folder)
{
    const auto tree = ReadOnlyTree::open(folder);
    const std::string parent(parentOf(folder));
    const bool isTooWide = parentOf(parent) == "/" || parent == QDir::homePath().toStdString();
    return tree && !tree->status(".git") && !isTooWide ? std::optional(parent) : std::nullopt;
}

/// The nearest folder above that has a fair share of what these links miss.
std::optional<std::string> widerFolder(const std::string& folder, const std::set<std::string>& targets)
{
    constexpr int mostLevels = 3;
    auto missing = targets;
    const auto own = countNames(folder, targets);
    std::erase_if(missing, [&](const std::string& name) { return !own || own->contains(name); });
    auto above = folderAround(folder);
    for (int level = 0; above && level < mostLevels && missing.size() >= 2; ++level, above = folderAround(*above)) {
        const auto counts = countNames(*above, missing);
        if (!counts)
            break;
        // A name that is there several times lies in other collections, such as the translations of this one.
        const auto gained = std::ranges::count(*counts | std::views::values, 1);
        if (gained >= 2 && 3 * gained >= std::ssize(missing) && 10 * gained >= std::ssize(targets))
            return above;
    }
    return std::nullopt;
}

} // namespace

bool holdsAnyLinked(const std::string& folder, const PageSample& sample)
{
    const auto counts = countNames(folder, sample.linkedNames);
    return !counts || !counts->empty();
}

std::string topOfCollection(std::string folder, PageSample sample)
{
    while (const auto wider = widerFolder(folder, sample.linkedNames)) {
        const auto tree = ReadOnlyTree::open(*wider);
        if (!tree)
            break;
        folder = *wider;
        sample = samplePages(*tree);
    }
    return folder;
}

} // namespace bindery::wiki
