#include "repair/execute/Erasing.h"

#include "model/Tr.h"
#include "model/discovery/Forgetting.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "model/versions/StoreCaches.h"
#include "model/versions/Whereabouts.h"
#include "repair/execute/Executor.h"
#include "repair/journal/Journal.h"
#include "repair/journal/RecordsFolder.h"

namespace bindery {
namespace {

using Kind = KeptCopy::Kind;

Result<std::uint64_t> eraseFolder(FileSystem& fileSystem, const std::string& path)
{
    const auto parent = WritableFolder::open(fileSystem, std::string(parentOf(path)));
    const auto folder = parent ? parent->descend(nameOf(path)) : std::unexpected(parent.error());
    BINDERY_TRY(folder);
    std::uint64_t freed = 0;
    BINDERY_TRY(Journal::empty(*folder, freed));
    BINDERY_TRY(parent->removeFolder(std::string(nameOf(path))));
    return freed;
}

Result<std::uint64_t> eraseUnlocked(const KeptCopy& copy, FileSystem& fileSystem)
{
    if (copy.kind == Kind::Checkpoints) {
        BINDERY_TRY(forgetCheckpoints(copy.series));
        return copy.bytes;
    }
    if (copy.kind == Kind::SearchIndex || copy.kind == Kind::Maps) {
        BINDERY_TRY(eraseCache(copy.path));
        return copy.bytes;
    }
    auto freed = eraseFolder(fileSystem, copy.path);
    if (freed)
        forgetRecordsFolder(copy.path);
    return freed;
}

Outcome freedOutcome(std::uint64_t bytes)
{
    return {.message = Tr::tr("Freed %1.").arg(sizeText(bytes)), .freedBytes = bytes};
}

/// Stores of two formats may share a folder of records, and records without a label do not say which they are of.
Outcome purgeEveryFormatAt(const Store& place, const Environment& environment)
{
    const auto location = locationOf(place);
    std::map<const Format*, Store> stores;
    if (findFormat(place.format) != nullptr)
        stores.emplace(findFormat(place.format), place);
    for (const auto* format : allFormats()) {
        for (const auto& match : format->detect(location)) {
            if (locationOf(match.store) == location)
                stores.emplace(format, match.store);
        }
    }
    Outcome total{Outcome::Status::NothingToDo, Tr::tr("There is nothing to purge.")};
    for (const auto& [format, store] : stores) {
        auto outcome = Executor(store, environment).purge();
        if (outcome.status != Outcome::Status::Done && outcome.status != Outcome::Status::NothingToDo)
            return outcome;
        total.freedBytes += outcome.freedBytes;
    }
    return total.freedBytes == 0 ? total : freedOutcome(total.freedBytes);
}

} // namespace

Outcome erase(const KeptCopy& copy, const Environment& environment)
{
    return copy.kind == Kind::Backups && !copy.isGone ? purgeEveryFormatAt(copy.store, environment)
                                                      : eraseWithoutLock(copy, environment);
}

Outcome eraseWithoutLock(const KeptCopy& copy, const Environment& environment)
{
    const auto freed = eraseUnlocked(copy, environment.fileSystem);
    if (!freed)
        return {Outcome::Status::Failed, Tr::tr("Not everything was erased. %1.").arg(freed.error().text())};
    return freedOutcome(*freed);
}

} // namespace bindery
