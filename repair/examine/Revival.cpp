#include "repair/examine/Revival.h"

#include "model/Tr.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "repair/examine/Versions.h"
#include "repair/plan/Repairer.h"
#include "repair/plan/RestoredAccess.h"

#include <ranges>

namespace bindery {
namespace {

bool isAbsent(const std::string& path)
{
    const auto identity = FileIdentity::at(path);
    return !identity && identity.error().isAbsent();
}

} // namespace

bool isGone(const Store& store)
{
    if (formatOf(store).shape() == Shape::OneFile)
        return isAbsent(store.root);
    return isAbsent(joinPath(store.root, repairerOf(store).databaseOf(store).value_or(store.content)));
}

Inspection inspectionOfGone(const Store& store)
{
    return {.store = store,
            .unreadable = Tr::tr("This store no longer exists."),
            .overallVerdict = Verdict::Absent,
            .lock = {LockState::Free, Tr::tr("There is no store to lock.")}};
}

Result<std::vector<std::string>> makeRoomFor(const Store& store, const std::string& version, FileSystem& fileSystem)
{
    Progress unwatched;
    const auto contents = openVersion(inspectionOfGone(store), {}, version, unwatched);
    BINDERY_TRY(contents);
    const bool isFile = formatOf(store).shape() == Shape::OneFile;
    std::vector<std::string> missing;
    auto path = isFile ? store.root : locationOf(store);
    for (; isAbsent(path); path = parentOf(path))
        missing.push_back(path);
    auto folder = WritableFolder::open(fileSystem, path);
    const auto inherited = folder ? folder->attributes() : std::unexpected(folder.error());
    BINDERY_TRY(inherited);
    const auto above = (*contents)->access.ofFolder("..");
    auto own = isFile ? std::nullopt : (*contents)->access.ofFolder("");
    // The folders above it may be more open than they were, so the new folder takes over their restrictions.
    if (own && above && missing.size() == 1 && (Access::through(path).value_or(*own).reach() & ~above->reach()) != 0)
        own->mode &= above->reach();
    for (const auto& next : std::views::reverse(missing)) {
        const auto recorded = next == locationOf(store) ? own : above;
        const auto attributes = recorded ? attributesFor(*recorded) : inherited->withMode(0);
        folder = folder->ensureFolder(std::string(nameOf(next)), attributes.withMode(attributes.mode | 0700U));
        if (!folder) {
            removeIfEmpty(missing, fileSystem);
            return std::unexpected(folder.error());
        }
    }
    return missing;
}

void removeIfEmpty(const std::vector<std::string>& folders, FileSystem& fileSystem)
{
    for (const auto& path : folders) {
        if (const auto parent = WritableFolder::open(fileSystem, std::string(parentOf(path))))
            std::ignore = parent->removeFolder(std::string(nameOf(path)));
    }
}

} // namespace bindery
