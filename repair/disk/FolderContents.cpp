#include "repair/disk/FolderContents.h"

#include "model/io/Paths.h"

#include <ranges>

namespace bindery {
namespace {

/// Each folder comes before what it holds.
Result<std::vector<std::pair<std::string, struct stat>>> listContents(const WritableFolder& top,
                                                                      std::string_view spared)
{
    std::vector<std::pair<std::string, struct stat>> contents;
    for (std::vector<std::string> pending{""}; !pending.empty();) {
        const auto path = std::move(pending.back());
        pending.pop_back();
        const auto folder = top.descend(path);
        const auto entries = folder ? folder->list() : std::unexpected(folder.error());
        BINDERY_TRY(entries);
        for (const auto& entry : *entries) {
            if (path.empty() && entry.name == spared)
                continue;
            const auto status = folder->status(entry.name);
            BINDERY_TRY(status);
            contents.emplace_back(joinPath(path, entry.name), *status);
            if (S_ISDIR(status->st_mode))
                pending.push_back(joinPath(path, entry.name));
        }
    }
    return contents;
}

std::uint64_t sizeOf(const struct stat& status)
{
    return S_ISDIR(status.st_mode) ? 0 : static_cast<std::uint64_t>(status.st_size);
}

} // namespace

Result<std::uint64_t> measureContents(const WritableFolder& folder, std::string_view spared)
{
    const auto contents = listContents(folder, spared);
    BINDERY_TRY(contents);
    std::uint64_t bytes = 0;
    for (const auto& [path, status] : *contents)
        bytes += sizeOf(status);
    return bytes;
}

Result<> removeContents(const WritableFolder& folder, std::uint64_t& freed, std::string_view spared)
{
    const auto contents = listContents(folder, spared);
    BINDERY_TRY(contents);
    // Nothing can be deleted from a read-only subfolder. If its mode stays, the deletion below says why.
    for (const auto& [path, status] : *contents) {
        if (!S_ISDIR(status.st_mode) || (status.st_mode & S_IWUSR) != 0)
            continue;
        if (const auto subfolder = folder.descend(path))
            std::ignore = subfolder->setMode(S_IRWXU);
    }
    for (const auto& [path, status] : std::views::reverse(*contents)) {
        const auto parent = folder.descend(parentOf(path));
        BINDERY_TRY(parent);
        const std::string name(nameOf(path));
        BINDERY_TRY(S_ISDIR(status.st_mode) ? parent->removeFolder(name) : parent->remove(name));
        freed += sizeOf(status);
    }
    return {};
}

Result<> removeEntry(const WritableFolder& parent, const std::string& name)
{
    const auto status = parent.status(name);
    BINDERY_TRY(status);
    if (!S_ISDIR(status->st_mode))
        return parent.remove(name);
    const auto folder = parent.descend(name);
    BINDERY_TRY(folder);
    std::uint64_t freed = 0;
    BINDERY_TRY(removeContents(*folder, freed));
    return parent.removeFolder(name);
}

} // namespace bindery
