#include "model/io/FolderStamp.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <fcntl.h>

#include <algorithm>

namespace bindery {
namespace {

constexpr std::size_t mostEntries = 1'000'000;

Result<Descriptor> openBelow(int folder, std::string_view relative, std::string_view path)
{
    const auto parts = split(relative, '/');
    if (parts.size() > limits::nesting)
        return failure(path, Tr::tr("Its folders are nested over %1 deep").arg(limits::nesting), EFBIG);
    Descriptor opened;
    for (const auto part : parts) {
        Descriptor next(::openat(opened ? opened.get() : folder, std::string(part).c_str(),
                                 O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        if (!next)
            return systemFailure(joinPath(path, relative));
        opened = std::move(next);
    }
    return opened;
}

} // namespace

Result<FolderStamp> FolderStamp::of(int folder, std::string_view path)
{
    FolderStamp stamp;
    for (std::vector<std::string> pending{""}; !pending.empty();) {
        const auto relative = std::move(pending.back());
        pending.pop_back();
        const auto below = relative.empty() ? Descriptor() : openBelow(folder, relative, path);
        BINDERY_TRY(below);
        const int open = relative.empty() ? folder : below->get();
        const auto listed = listOpenFolder(open, path, mostEntries + 1);
        BINDERY_TRY(listed);
        if (stamp.entries.size() + listed->size() > mostEntries)
            return failure(path, Tr::tr("It holds over %1 files").arg(mostEntries), EFBIG);
        for (const auto& entry : *listed) {
            const auto status = statusAt(open, entry.name, path);
            BINDERY_TRY(status);
            const bool isFolder = status->kind == FileKind::Folder;
            stamp.entries.emplace(joinPath(relative, entry.name), isFolder ? FileStatus{FileKind::Folder} : *status);
            if (isFolder)
                pending.push_back(joinPath(relative, entry.name));
        }
    }
    return stamp;
}

ContentHash FolderStamp::hash() const
{
    std::string text = "folder";
    for (const auto& [name, status] : entries) {
        text.append("/").append(name);
        for (const auto number : {static_cast<std::int64_t>(status.kind), static_cast<std::int64_t>(status.size),
                                  status.modified, status.modifiedNanoseconds})
            text.append("/").append(std::to_string(number));
    }
    return ContentHash::of(text);
}

ContentHash stampOf(const FileStatus& file)
{
    return FolderStamp{{{"", file}}}.hash();
}

std::uint64_t FolderStamp::bytes() const
{
    std::uint64_t total = 0;
    for (const auto& [name, status] : entries)
        total += status.size;
    return total;
}

std::size_t FolderStamp::files() const
{
    return static_cast<std::size_t>(
        std::ranges::count_if(entries, [](const auto& entry) { return entry.second.kind != FileKind::Folder; }));
}

std::int64_t FolderStamp::lastModified() const
{
    std::int64_t latest = 0;
    for (const auto& [name, status] : entries)
        latest = std::max(latest, status.modified);
    return latest;
}

bool FolderStamp::hasOnlyFiles() const
{
    return std::ranges::all_of(entries, [](const auto& entry) { return entry.second.kind == FileKind::Regular; });
}

bool FolderStamp::hasOnlyFilesAndFolders() const
{
    return std::ranges::all_of(entries, [](const auto& entry) {
        return entry.second.kind == FileKind::Regular || entry.second.kind == FileKind::Folder;
    });
}

} // namespace bindery
