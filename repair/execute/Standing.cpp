#include "repair/execute/Standing.h"

#include "model/io/Paths.h"
#include "repair/journal/Journal.h"

namespace bindery {
namespace {

/// Nothing for what is not a folder, or is too large to be the one that a step meant.
Result<std::optional<FolderStamp>> stampOf(const WritableFolder& parent, const std::string& name)
{
    const auto folder = parent.descend(name);
    const auto stamp = folder ? folder->stamp() : std::unexpected(folder.error());
    if (!stamp && (stamp.error().number == ENOTDIR || stamp.error().number == ELOOP || stamp.error().number == EFBIG))
        return std::nullopt;
    BINDERY_TRY(stamp);
    return *stamp;
}

Result<Reverted> forecastWrite(const WritableFolder& kept, std::size_t index, const Step& step,
                               const std::optional<ContentHash>& current)
{
    if (current == step.before)
        return Reverted::Untouched;
    if (current != step.after()) {
        const auto staged = contentOf(kept, stagedSlot(index));
        BINDERY_TRY(staged);
        return *staged == step.after() ? Reverted::Untouched : Reverted::KeptBoth;
    }
    if (!step.before)
        return Reverted::Restored;
    const auto backup = contentOf(kept, Journal::copySlot(index));
    BINDERY_TRY(backup);
    return *backup == step.before ? Reverted::Restored : Reverted::Gone;
}

Result<Reverted> forecastSetAside(const WritableFolder& kept, std::size_t index, const Step& step,
                                  const std::optional<ContentHash>& current)
{
    const auto held = kept.status(Journal::copySlot(index));
    if (!held && held.error().isAbsent())
        return current ? Reverted::Untouched : Reverted::Gone;
    BINDERY_TRY(held);
    if (current)
        return current == step.before ? Reverted::Untouched : Reverted::KeptBoth;
    // A link that was planted in quarantine must not reach the store. One that a folder held all along may.
    if (!step.movesFolder())
        return S_ISREG(held->st_mode) ? Reverted::Restored : Reverted::KeptBoth;
    const auto found = stampOf(kept, Journal::copySlot(index));
    BINDERY_TRY(found);
    const auto& stamp = *found;
    if (!stamp || (!stamp->hasOnlyFilesAndFolders() && stamp->hash() != step.before))
        return Reverted::KeptBoth;
    // Fewer files mean that a purge was cut short in it.
    return stamp->files() < step.files() ? Reverted::Gone : Reverted::Restored;
}

} // namespace

bool isOutOfTheStore(const Error& error)
{
    return error.leadsNowhere() || error.number == ELOOP;
}

std::string stagedSlot(std::size_t index)
{
    return std::to_string(index) + ".staged";
}

std::string restoreSlot(std::size_t index)
{
    return std::to_string(index) + ".restore";
}

Result<std::optional<ContentHash>> contentOf(const WritableFolder& folder, const std::string& name, bool isStamped)
{
    if (isStamped) {
        const auto file = folder.status(name);
        if (!file && file.error().isAbsent())
            return std::nullopt;
        BINDERY_TRY(file);
        return bindery::stampOf(statusOf(*file));
    }
    auto hash = folder.hash(name);
    if (hash)
        return hash;
    const auto status = folder.status(name);
    if (!status || S_ISREG(status->st_mode))
        return hash;
    const auto found = stampOf(folder, name);
    BINDERY_TRY(found);
    const auto& stamp = *found;
    return stamp ? stamp->hash() : ContentHash{};
}

Result<std::optional<ContentHash>> contentAt(const WritableFolder& root, const std::string& path)
{
    const auto folder = root.descend(parentOf(path));
    if (!folder && isOutOfTheStore(folder.error()))
        return folder.error().isAbsent() ? std::nullopt : std::optional(ContentHash{});
    BINDERY_TRY(folder);
    return contentOf(*folder, std::string(nameOf(path)));
}

Result<std::optional<std::string>> findNewContent(const WritableFolder& kept, std::size_t index, const Step& write)
{
    for (const auto& slot : {stagedSlot(index), restoreSlot(index)}) {
        const auto held = contentOf(kept, slot);
        BINDERY_TRY(held);
        if (held->has_value() && *held == write.after())
            return slot;
    }
    return std::nullopt;
}

Result<Reverted> forecastRevert(const WritableFolder& root, const WritableFolder& kept, std::size_t index,
                                const Step& step)
{
    const auto folder = root.descend(parentOf(step.path));
    if (!folder && isOutOfTheStore(folder.error()))
        return step.before ? Reverted::KeptBoth : Reverted::Untouched;
    BINDERY_TRY(folder);
    const auto current = contentOf(*folder, std::string(nameOf(step.path)), step.isStamped());
    BINDERY_TRY(current);
    return step.is<WriteFile>() ? forecastWrite(kept, index, step, *current)
                                : forecastSetAside(kept, index, step, *current);
}

} // namespace bindery
