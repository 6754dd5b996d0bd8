#include "model/Tr.h"
#include "model/formats/lance/Scan.h"
#include "model/formats/lance/TableFiles.h"
#include "model/io/Paths.h"
#include "repair/formats/lance/LanceRepairer.h"

#include <algorithm>

namespace bindery::lance {
namespace {

using Paths = std::set<std::string>;

/// Unset if it is not there.
Result<std::optional<ContentHash>> stampAt(const ReadOnlyTree& tree, const std::string& path)
{
    const auto status = tree.status(path);
    if (!status && status.error().isAbsent())
        return std::nullopt;
    BINDERY_TRY(status);
    if (status->kind != FileKind::Folder)
        return stampOf(*status);
    const auto folder = tree.openFolder(path);
    const auto stamp = folder ? FolderStamp::of(folder->get(), path) : std::unexpected(folder.error());
    BINDERY_TRY(stamp);
    return stamp->hash();
}

/// Whether someone else has created, replaced or removed an entry since the scan.
Result<bool> isChanged(const ReadOnlyTree& tree, const Table& table, const std::string& inner, const Paths& ours)
{
    const auto now = stampAt(tree, table.pathOf(inner));
    BINDERY_TRY(now);
    const auto found = table.entries.find(inner);
    const bool isOurs = ours.contains(table.pathOf(inner));
    if (found == table.entries.end() || !found->second.status)
        return now->has_value() && !isOurs;
    const auto& entry = found->second;
    return *now ? *now != (entry.status->kind == FileKind::Folder ? entry.folder.hash() : stampOf(*entry.status))
                : !isOurs;
}

/// A commit takes the next number, and a cleanup after it removes the version before. So two names tell of any commit,
/// unless a tag keeps that version or the newest is about to go.
Result<bool> hasOwnerWritten(const ReadOnlyTree& tree, const Table& table, const Paths& ours, bool thorough)
{
    std::vector<ManifestName> names;
    if (table.live && table.versions.back().tags.empty()) {
        names = {table.versions.back().name};
        do
            names.push_back({names.back().version + 1, names.back().isInverted});
        while (ours.contains(names.back().pathIn(table.path)));
    } else {
        auto listed = listManifests(tree, table.path);
        BINDERY_TRY(listed);
        names = std::move(*listed);
        std::erase_if(names, [&](ManifestName name) {
            return !ours.contains(name.pathIn(table.path)) && table.entries.contains(name.pathIn({}));
        });
    }
    for (const auto& name : names) {
        if (auto changed = isChanged(tree, table, name.pathIn({}), ours); changed != false)
            return changed;
    }
    return thorough ? isChanged(tree, table, std::string(folders::references), ours) : false;
}

} // namespace

std::optional<Refusal> LanceRepairer::findOwnerActivity(const Inspection& before, const Paths& ours,
                                                        bool thorough) const
{
    if (before.unreadable)
        return Refusal{Refusal::StoreUnreadable, *before.unreadable};
    const auto& scan = scanOf(before);
    for (const auto& table : scan.tables) {
        // No repair touches a table that could not be read.
        if (table.unreadable || ours.contains(table.path))
            continue;
        const auto hasWritten = hasOwnerWritten(*scan.tree, table, ours, thorough);
        if (!hasWritten)
            return Refusal{Refusal::StoreChanged, asSentence(hasWritten.error().text())};
        if (*hasWritten)
            return Refusal{
                Refusal::StoreChanged,
                Tr::tr("Another program has just written to the table “%1”. Stop it, then look at the store again.")
                    .arg(excerpt(table.name))};
    }
    return std::nullopt;
}

Result<QString> LanceRepairer::whyFinal(const Store& store, const Step& step) const
{
    const std::string table(parentOf(parentOf(step.path)));
    const auto own = ManifestName::of(nameOf(step.path)).value_or(ManifestName()).version;
    const auto tree = ReadOnlyTree::open(store.root);
    BINDERY_TRY(tree);
    const auto manifests = listManifests(*tree, table);
    const auto tags = readTags(*tree, table);
    BINDERY_TRY(manifests);
    BINDERY_TRY(tags);
    const auto name = excerpt(tableNameOf(store.root, table));
    const auto newest = manifests->empty() ? 0 : manifests->back().version;
    if (step.is<SetAside>())
        return newest < own
                   ? QString()
                   : Tr::tr("“%1” has been written to since, and its version numbers are in use again.").arg(name);
    if (newest > own)
        return Tr::tr("“%1” has been written to since, and version %2 builds on the repair. An older version can still "
                      "be made live.")
            .arg(name, QString::number(newest));
    if (std::ranges::any_of(*tags, [&](const Tag& tag) { return tag.version == own; }))
        return Tr::tr("The version of “%1” that it published has been tagged since.").arg(name);
    if (std::ranges::count(*manifests, own - 1, &ManifestName::version) == 0)
        return Tr::tr("The version of “%1” that came before it has been removed since.").arg(name);
    return QString();
}

} // namespace bindery::lance
