#include "repair/plan/RestoredAccess.h"

#include "model/Tr.h"
#include "model/io/Paths.h"

#include <unistd.h>

namespace bindery {
namespace {

/// `path` is from the store's location. Returns false if the version does not say who could read the file.
bool restoreAccess(WriteFile& write, const std::string& location, const std::string& path, const AccessList& recorded)
{
    write.access = recorded.ofFile(path);
    if (!write.access)
        write.newMode &= 0600U;
    for (std::string folder = path; !folder.empty();) {
        folder = parentOf(folder);
        const auto was = recorded.ofFolder(folder);
        const auto now = Access::at(joinPath(location, folder));
        // The outermost comes first, as the folders are made.
        if (!now && !folder.empty())
            write.newFolderAccess.insert(write.newFolderAccess.begin(), was);
        // A folder that has been opened up since no longer hides what it did.
        if (write.access && was && now && (now->reach() & ~was->reach()) != 0)
            write.access->mode &= was->reach();
    }
    return write.access.has_value();
}

} // namespace

void restoreAccess(Repair& repair, const Store& store, const VersionContents& version)
{
    bool isAnyUnknown = false;
    for (auto& step : repair.steps) {
        const auto path = pathBelow(store.content, step.path);
        if (step.is<WriteFile>() && path
            && !restoreAccess(step.get<WriteFile>(), locationOf(store), std::string(*path), version.access))
            isAnyUnknown = isAnyUnknown || !step.before;
    }
    if (isAnyUnknown)
        repair.details << Tr::tr("That version does not say who could read its files, so only the store's owner can "
                                 "read those that are created.");
}

Attributes attributesFor(const Access& access)
{
    const bool keepsGroup = ::geteuid() == 0 || (access.user == ::geteuid() && ::group_member(access.group) != 0)
                            || access.group == ::getegid();
    const auto others = access.mode & 0007U;
    return {access.user, access.group, keepsGroup ? access.mode : access.mode & (~0070U | (others << 3U))};
}

} // namespace bindery
