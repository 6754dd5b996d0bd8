// Whether a vector folder that no segment has is really left over from a deleted collection.

#include "model/Tr.h"
#include "model/formats/chroma/Scan.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

/// It holds nothing but files that Chroma writes.
bool isVectorFolder(const FolderStamp& stamp)
{
    return stamp.hasOnlyFiles() && std::ranges::all_of(stamp.entries, [](const auto& entry) {
               return std::ranges::count(files::all, entry.first) > 0;
           });
}

QString doubtAboutAll(const Contents& contents)
{
    if (contents.segments.empty())
        return Tr::tr("The database has no segments at all, so it may not be the one that belongs to these folders.");
    for (const auto& collection : contents.collections) {
        if (collection.expected.dimension && !collection.folder.stamp)
            return Tr::tr("The folder of “%1” is missing or unreadable, so this may be that one, or the database may "
                          "be the wrong one.")
                .arg(excerpt(collection.label));
    }
    return {};
}

/// Chroma gives a collection whose folder is gone a new and empty one, so having a folder does not clear the orphan.
QString doubtAboutIds(const Contents& contents, const std::string& path, const Progress& progress)
{
    if (std::ranges::all_of(contents.collections, &CollectionRow::hasEveryVector))
        return {};
    auto folder = VectorFolder::list(path);
    const auto idSlots = folder.check({}, progress);
    const bool listsItsIds = idSlots
                             && (folder.idCount || folder.state == VectorFolder::State::Sound
                                 || folder.state == VectorFolder::State::Absent);
    for (const auto& collection : contents.collections) {
        if (collection.hasEveryVector())
            continue;
        if (!listsItsIds)
            return Tr::tr("“%1” may lack vectors, and nobody can tell whose vectors this folder holds. Keep it until "
                          "that collection is whole.")
                .arg(excerpt(collection.label));
        const auto shared = static_cast<std::size_t>(
            std::ranges::count_if(*idSlots, [&](const auto& slot) { return collection.find(slot.first) != nullptr; }));
        if (shared > 0)
            return Tr::tr("“%1” may lack vectors, and this folder has some for %n of its id(s). They may be the only "
                          "ones. Keep it until that collection is whole.",
                          nullptr, plural(shared))
                .arg(excerpt(collection.label));
    }
    return {};
}

} // namespace

void judgeOrphans(Scan& scan, const std::string& root, bool isOutline, const Progress& progress)
{
    const auto common = doubtAboutAll(scan.contents);
    for (auto& [name, stamp, doubt] : scan.orphans) {
        if (!stamp || !isVectorFolder(*stamp))
            doubt = Tr::tr("It is a link, cannot be listed, or holds files that Chroma did not write.");
        else if (!common.isEmpty() || isOutline)
            doubt = common;
        else
            doubt = doubtAboutIds(scan.contents, joinPath(root, name), progress);
    }
}

} // namespace bindery::chroma
