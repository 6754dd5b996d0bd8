#include "repair/journal/EarlierFiles.h"

#include "model/Tr.h"
#include "model/io/FolderStamp.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "repair/journal/Journal.h"

namespace bindery {
namespace {

/// The file `slot` of the entry's folder, as the old content of `path`. A file of a folder has no hash to check.
Replacement keptFile(const std::string& folder, const std::string& slot, const std::string& path,
                     std::optional<ContentHash> hash)
{
    auto load = [=]() -> Result<std::string> {
        const auto tree = ReadOnlyTree::open(folder);
        const auto file = tree ? tree->openFile(slot) : std::unexpected(tree.error());
        auto bytes = file ? readOpenFile(file->get(), path, limits::fileBytes) : std::unexpected(file.error());
        // A backup that is too large to load is whole all the same, and can be located.
        if (!bytes && bytes.error().number == EFBIG)
            return bytes;
        if (!bytes || (hash && ContentHash::of(*bytes) != hash))
            return failure(path, Tr::tr("Its backup was purged or is damaged"));
        return bytes;
    };
    return {std::move(load), joinPath(folder, slot)};
}

} // namespace

Result<std::map<std::string, Replacement>> filesBefore(const RepairLog& history, const JournalEntry& entry,
                                                       std::size_t index, const FileSource& today)
{
    const auto& step = entry.steps[index].step;
    const auto folder = joinPath(history.path, Journal::folderName(entry.number));
    const auto slot = Journal::copySlot(index);
    std::map<std::string, Replacement> files{
        {step.path, step.before ? keptFile(folder, slot, step.path, step.before) : Replacement()}};
    if (!step.movesFolder())
        return files;
    const auto tree = ReadOnlyTree::open(folder);
    const auto opened = tree ? tree->openFolder(slot) : std::unexpected(tree.error());
    // A folder that was purged is listed as one file that cannot be read, so that it does not pass for empty.
    if (!opened && opened.error().isAbsent())
        return files;
    const auto stamp = opened ? FolderStamp::of(opened->get(), step.path) : std::unexpected(opened.error());
    BINDERY_TRY(stamp);
    if (stamp->files() >= step.files())
        files[step.path].load = nullptr;
    // The owner may have made a folder of that name again.
    const auto newer = today.list(step.path, [](std::string_view) { return true; });
    if (!newer && !newer.error().leadsNowhere())
        return std::unexpected(newer.error());
    for (const auto& file : newer.value_or(std::vector<FolderEntry>()))
        files[file.name] = {};
    for (const auto& [name, status] : stamp->entries) {
        if (const auto path = joinPath(step.path, name); status.kind == FileKind::Regular)
            files[path] = keptFile(folder, joinPath(slot, name), path, std::nullopt);
    }
    return files;
}

} // namespace bindery
