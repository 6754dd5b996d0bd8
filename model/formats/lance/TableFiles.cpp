#include "model/formats/lance/TableFiles.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"
#include "model/io/Uuid.h"
#include "model/store/Store.h"

#include <algorithm>

namespace bindery::lance {
namespace {

using Kind = Entry::Kind;

constexpr std::array ownFolders{folders::versions, folders::data, folders::deletions, folders::transactions,
                                folders::indices};

/// A folder that is not there has no entries.
Result<std::vector<FolderEntry>> listIfThere(const ReadOnlyTree& tree, const std::string& path)
{
    if (tree.has(path, FileKind::Symlink))
        return failure(path, Tr::tr("It is a symbolic link, which Bindery does not follow"), ELOOP);
    auto entries = tree.list(path, limits::items + 1);
    if (entries && entries->size() > limits::items)
        return failure(path, Tr::tr("The store holds more than the limit of 5 million files"), EFBIG);
    return !entries && entries.error().isAbsent() ? std::vector<FolderEntry>() : std::move(entries);
}

Kind kindOf(std::string_view folder, std::string_view name, FileKind kind)
{
    if (folder == folders::indices && kind == FileKind::Folder && isUuid(name) && name == lowercased(name))
        return Kind::Index;
    if (folder == folders::versions && ManifestName::of(name))
        return Kind::Manifest;
    if (kind != FileKind::Regular || folder.empty())
        return Kind::Other;
    if (isTemporary(name))
        return Kind::Temporary;
    if (folder == folders::data && name.ends_with(suffix))
        return Kind::Data;
    if (folder == folders::deletions && (name.ends_with(".arrow") || name.ends_with(".bin")))
        return Kind::Deletions;
    return folder == folders::transactions && name.ends_with(".txn") ? Kind::Transaction : Kind::Other;
}

Result<Entry> entryAt(const ReadOnlyTree& tree, BulkReader& reader, const std::string& path, std::string_view folder)
{
    const auto status = reader.status(path);
    BINDERY_TRY(status);
    Entry entry{kindOf(folder, nameOf(path), status->kind), *status};
    if (status->kind == FileKind::Folder) {
        const auto open = tree.openFolder(path);
        auto stamp = open ? FolderStamp::of(open->get(), path) : std::unexpected(open.error());
        BINDERY_TRY(stamp);
        entry.folder = std::move(*stamp);
    }
    return entry;
}

Result<> listFolder(const ReadOnlyTree& tree, std::string_view folder, Table& table)
{
    const auto listed = listIfThere(tree, table.pathOf(folder));
    BINDERY_TRY(listed);
    BulkReader reader(tree);
    for (const auto& [name, kind] : *listed) {
        if (folder.empty() && (std::ranges::count(ownFolders, name) > 0 || isRecordsFolder(name)))
            continue;
        auto inner = joinPath(folder, name);
        auto entry = entryAt(tree, reader, table.pathOf(inner), folder);
        // The owner may have just renamed it.
        if (!entry && entry.error().isAbsent())
            continue;
        BINDERY_TRY(entry);
        if (entry->kind == Kind::Manifest)
            table.versions.push_back({ManifestName::of(name).value()});
        table.entries.emplace(std::move(inner), std::move(*entry));
    }
    return {};
}

} // namespace

Result<> listFiles(const ReadOnlyTree& tree, Table& table)
{
    // The manifests come first, so that whatever a listed one names was written before its own folder is listed.
    Result<> listed;
    for (const auto folder : ownFolders)
        listed = listed ? listFolder(tree, folder, table) : listed;
    std::ranges::sort(table.versions, std::less(), &Version::number);
    return listed ? listFolder(tree, {}, table) : listed;
}

Result<std::vector<ManifestName>> listManifests(const ReadOnlyTree& tree, const std::string& path)
{
    const auto listed = listIfThere(tree, joinPath(path, folders::versions));
    BINDERY_TRY(listed);
    std::vector<ManifestName> names;
    for (const auto& entry : *listed) {
        if (const auto name = ManifestName::of(entry.name))
            names.push_back(*name);
    }
    std::ranges::sort(names, std::less(), &ManifestName::version);
    return names;
}

Result<std::vector<Tag>> readTags(const ReadOnlyTree& tree, const std::string& path)
{
    constexpr std::string_view ending = ".json";
    const auto folder = joinPath(path, folders::tags);
    auto listed = listIfThere(tree, folder);
    BINDERY_TRY(listed);
    std::ranges::sort(*listed, std::less(), &FolderEntry::name);
    std::vector<Tag> all;
    for (const auto& [name, kind] : *listed) {
        if (!name.ends_with(ending))
            continue;
        const auto bytes = tree.read(joinPath(folder, name), limits::mebibyte);
        BINDERY_TRY(bytes);
        const auto members = json::object(withoutBom(*bytes)).value_or(json::Object());
        auto& tag = all.emplace_back(name.substr(0, name.size() - ending.size()), json::count(members["version"]));
        if (!*tag.version)
            tag.version = failure(joinPath(folder, name), Tr::tr("It does not say which version it is for"));
        else if (json::string(members["branch"]))
            tag.version = std::nullopt;
    }
    return all;
}

} // namespace bindery::lance
