#include "model/Tr.h"
#include "model/formats/lance/LanceFormat.h"
#include "model/formats/lance/Scan.h"
#include "model/io/Paths.h"
#include "model/records/VersionSink.h"

#include <algorithm>

namespace bindery::lance {
namespace {

/// The one table that is to be read at an earlier version.
struct Pin {
    std::string table;
    ManifestName manifest;

    static std::optional<Pin> of(const Inspection& inspection, const Generation* generation)
    {
        if (generation == nullptr)
            return std::nullopt;
        const auto [table, version] = versionOf(scanOf(inspection), *generation);
        return Pin{table->path, version->name};
    }
};

/// Nothing for a folder that never held a committed row.
Result<std::optional<ManifestName>> findNewest(const FileSource& files, const std::string& path)
{
    const auto listed = files.list(
        path, [](std::string_view name) { return name == folders::versions || name == folders::transactions; });
    BINDERY_TRY(listed);
    std::optional<ManifestName> newest;
    bool hasCommitted = false;
    for (const auto& file : *listed) {
        if (file.kind == FileKind::Symlink && nameOf(file.name) == folders::versions)
            return failure(file.name, Tr::tr("It is a symbolic link, which Bindery does not follow"), ELOOP);
        const auto name =
            nameOf(parentOf(file.name)) == folders::versions ? ManifestName::of(nameOf(file.name)) : std::nullopt;
        if (name && newest && name->isInverted != newest->isInverted)
            return failure(path, Tr::tr("Its manifests are named in two ways"), Error::Kind::Damaged);
        if (name && (!newest || name->version > newest->version))
            newest = name;
        hasCommitted = hasCommitted || (!isTemporary(nameOf(file.name)) && numberIn(nameOf(file.name), 0) != 0);
    }
    const bool isStaged =
        std::ranges::any_of(*listed, [](const FolderEntry& file) { return isTemporary(nameOf(file.name)); });
    if (!newest && (hasCommitted || (!isStaged && !listed->empty())))
        return failure(path, Tr::tr("It has no manifest"), Error::Kind::Damaged);
    return newest;
}

/// Null where findNewest() gives nothing.
Result<std::unique_ptr<TableReader>> openTable(const Store& store, const StoreFiles& files, const std::string& path,
                                               const std::optional<Pin>& pin)
{
    const auto name = pin && pin->table == path ? std::optional(pin->manifest) : findNewest(files.source(), path);
    BINDERY_TRY(name);
    std::unique_ptr<TableReader> reader;
    if (const auto& found = *name) {
        const auto manifest = found->pathIn(path);
        BINDERY_TRY(attempt(manifest, [&] {
            reader =
                std::make_unique<TableReader>(files, tableNameOf(store.root, path), path,
                                              Manifest::of(valueOf(files.source().read(manifest)), found->version));
        }));
    }
    return reader;
}

Result<> readTable(const std::string& name, const Result<std::unique_ptr<TableReader>>& opened, const TableReader* like,
                   RecordSink& sink, Progress& progress)
{
    if ((opened && !*opened) || !sink.collection({name, Metric::L2}))
        return {};
    const auto prepared = opened ? (*opened)->prepare(limits::items, progress, like) : std::unexpected(opened.error());
    if (progress.cancelled())
        return cancelledReading();
    if (prepared)
        return (*opened)->readAll(sink, progress);
    sink.gap({recordKeyOf(name, {}), prepared.error().text()});
    return {};
}

Result<> readStore(const Store& store, const FileSource& source, const std::optional<Pin>& pin, RecordSink& sink,
                   Progress& progress)
{
    const StoreFiles files(store.root, source);
    const auto paths = findTables(source);
    BINDERY_TRY(paths);
    for (const auto& path : *paths)
        BINDERY_TRY(
            readTable(tableNameOf(store.root, path), openTable(store, files, path, pin), nullptr, sink, progress));
    return {};
}

} // namespace

Result<> LanceFormat::read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const
{
    return readStore(store, files, std::nullopt, sink, progress);
}

Result<VersionContents> LanceFormat::readGeneration(const Inspection& inspection, const Generation& generation,
                                                    Progress& progress) const
{
    VersionSink sink(inspection.store);
    BINDERY_TRY(
        readStore(inspection.store, *scanOf(inspection).source, Pin::of(inspection, &generation), sink, progress));
    return sink.finish();
}

Result<std::pair<VersionContents, VersionContents>> LanceFormat::readApart(const Inspection& inspection,
                                                                           const Generation* one,
                                                                           const Generation* other,
                                                                           Progress& progress) const
{
    const auto& store = inspection.store;
    const auto& files = *scanOf(inspection).files;
    const auto paths = findTables(files.source());
    BINDERY_TRY(paths);
    const auto pins = std::pair(Pin::of(inspection, one), Pin::of(inspection, other));
    VersionSink firstSink(store);
    VersionSink secondSink(store);
    std::size_t shared = 0;
    for (const auto& path : *paths) {
        const auto isPinned = [&](const std::optional<Pin>& pin) { return pin && pin->table == path; };
        // Both have any other table as it is now, and that is no part of what is compared.
        if (!isPinned(pins.first) && !isPinned(pins.second))
            continue;
        const auto first = openTable(store, files, path, pins.first);
        const auto second = openTable(store, files, path, pins.second);
        if (first && *first && second && *second)
            shared += (*first)->leaveOutShared(**second);
        const auto name = tableNameOf(store.root, path);
        BINDERY_TRY(readTable(name, first, nullptr, firstSink, progress));
        BINDERY_TRY(readTable(name, second, first ? first->get() : nullptr, secondSink, progress));
    }
    auto first = firstSink.finish();
    auto second = secondSink.finish();
    BINDERY_TRY(first);
    BINDERY_TRY(second);
    first->sharedItems = second->sharedItems = shared;
    return std::pair(std::move(*first), std::move(*second));
}

} // namespace bindery::lance
