#include "model/io/FolderStamp.h"

#include "model/Tr.h"

#include <algorithm>

namespace bindery {

Result<FolderStamp> FolderStamp::of(int folder, std::string_view path)
{
    constexpr std::size_t mostEntries = 1000;
    const auto listed = listOpenFolder(folder, path, mostEntries + 1);
    BINDERY_TRY(listed);
    if (listed->size() > mostEntries)
        return failure(path, Tr::tr("It holds over %1 files").arg(mostEntries), EFBIG);
    FolderStamp stamp;
    for (const auto& entry : *listed) {
        const auto status = statusAt(folder, entry.name, path);
        BINDERY_TRY(status);
        stamp.entries.emplace(entry.name, *status);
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

std::uint64_t FolderStamp::bytes() const
{
    std::uint64_t total = 0;
    for (const auto& [name, status] : entries)
        total += status.size;
    return total;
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

} // namespace bindery
