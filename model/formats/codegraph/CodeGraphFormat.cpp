#include "model/formats/codegraph/CodeGraphFormat.h"

#include "model/Tr.h"
#include "model/formats/codegraph/Checks.h"
#include "model/formats/codegraph/Codes.h"
#include "model/formats/codegraph/FileRows.h"
#include "model/formats/codegraph/Sources.h"
#include "model/io/Paths.h"

namespace bindery::codegraph {
namespace {

Result<> readDatabase(Scan& scan, const sqlite::ForeignDatabase& database, Progress& progress)
{
    const auto files = sqlite::RawFiles::of(database.path());
    BINDERY_TRY(files);
    scan.health = {scan.layout.database, *files, scan.locks.state() == LockState::Held};
    progress.begin(Progress::Phase::Listing);
    bool isTooLarge = false;
    BINDERY_TRY(database.read(progress, [&](Database& open) {
        scan.rows = {sqlite::Schema::of(open)};
        isTooLarge = isCodeGraph(scan.rows.schema) && sqlite::hasTooManyRows(open, "files");
        if (!isCodeGraph(scan.rows.schema) || isTooLarge)
            return;
        scan.rows.readFiles(open);
        scan.rows.readRest(open);
        scan.health.measure(open);
        scan.health.checkIntegrity(open);
    }));
    if (isTooLarge)
        return failure(database.path(), Tr::tr("The store holds more than the limit of 5 million files"));
    return requireCodeGraph(scan.rows.schema, database.path());
}

void readProject(Scan& scan, const ReadOnlyTree& project, Inspection& inspection, Progress& progress)
{
    auto& files = scan.rows.files;
    measureSources(project, scan.layout, files, progress);
    auto walk = walkProject(project, scan.rows, progress);
    scan.notIndexed = std::move(walk.notIndexed);
    inspection.folders = std::move(walk.folders);
    inspection.folders.push_back(scan.layout.folder);
    const auto isThere = [](const IndexedFile& file) {
        return file.source != Source::Vanished && file.source != Source::Outside;
    };
    scan.lacksTree =
        std::ranges::count(files, Source::Vanished, &IndexedFile::source) > 0 && std::ranges::none_of(files, isThere);
    for (auto& file : files) {
        if (scan.lacksTree && file.source == Source::Vanished)
            file.source = Source::Unmeasured;
    }
}

Generation generationOf(const std::string& path, const FileStatus& status, GenerationRole role)
{
    return {.id = std::string(nameOf(path)),
            .group = Tr::tr("Index"),
            .role = role,
            .files = 1,
            .bytes = status.size,
            .groupId = "index",
            .time = QDateTime::fromMSecsSinceEpoch(status.modified, Qt::UTC),
            .paths = {path},
            .awaitsMeasuring = role != GenerationRole::Live,
            .promotable = role != GenerationRole::Live};
}

/// CodeGraph keeps no generations, but people keep copies beside the database.
void listVersions(const Scan& scan, const ReadOnlyTree& root, Inspection& inspection)
{
    auto& live = inspection.generations.emplace_back(
        generationOf(scan.layout.database, scan.health.files.database, GenerationRole::Live));
    live.bytes = scan.health.usedBytes();
    live.content = {scan.rows.files.size(),
                    scan.health.faults.isEmpty() && scan.rows.state.value_or("complete") == "complete"};
    if (!scan.layout.hasProject())
        return;
    const auto entries = root.listSorted(scan.layout.folder, 1000).value_or(std::vector<FolderEntry>());
    for (const auto& [name, kind] : entries) {
        const auto path = joinPath(scan.layout.folder, name);
        const auto status = root.status(path);
        // Other connections of this process have their locks on a "-shm" file.
        if (name != databaseName && !name.ends_with(sqlite::sharedMemorySuffix) && status
            && sqlite::isDatabase(joinPath(scan.root, path)))
            inspection.generations.push_back(generationOf(path, *status, GenerationRole::Fallback));
    }
}

} // namespace

CodeGraphFormat::CodeGraphFormat()
    : Format({.names = {formatName},
              .shape = Shape::Database,
              .findingKinds = kinds::all,
              .usualPlaces = {".codegraph", ".codegraph-wsl"}})
{
}

Vocabulary CodeGraphFormat::vocabulary(std::string_view /*name*/) const
{
    return {Tr::tr("CodeGraph index"),
            Tr::tr("Files"),
            Tr::tr("Versions on disk"),
            QT_TRANSLATE_N_NOOP("bindery", "%n file(s) are indexed"),
            QT_TRANSLATE_N_NOOP("bindery", "%n file(s) were refused"),
            Tr::tr("Indexed files"),
            Tr::tr("Refused files"),
            Tr::tr("Bindery checks the database, its search index and the content of each source file. It does not "
                   "check that the symbols are right.")};
}

std::vector<Match> CodeGraphFormat::detect(const std::string& path) const
{
    return detectStores(path);
}

std::vector<Store> CodeGraphFormat::recognise(const FolderListing& listing) const
{
    const auto store =
        listing.has(databaseName, FileKind::Regular) ? storeOfFolder(listing.folder.root()) : std::nullopt;
    return store ? std::vector{*store} : std::vector<Store>();
}

std::string_view CodeGraphFormat::displayFolder(const Store& store) const
{
    return store.content.starts_with('.') ? store.root : store.content;
}

Inspection CodeGraphFormat::inspect(const Store& store, const ScanContext& context) const
{
    Inspection inspection{.store = store};
    const auto root = ReadOnlyTree::open(store.root);
    if (!root) {
        inspection.unreadable = Tr::tr("%1.").arg(root.error().text());
        return inspection;
    }
    const auto scan = std::make_shared<Scan>();
    scan->root = store.root;
    scan->layout = Layout::of(store);
    scan->locks = Locks::look(*root, scan->layout, context.clock.now(), context.holdsOwnerLock);
    inspection.lock = scan->locks.report();
    const auto database = std::make_shared<sqlite::ForeignDatabase>(joinPath(store.root, scan->layout.database));
    const auto read = readDatabase(*scan, *database, context.progress);
    if (read) {
        inspection.details = scan;
        inspection.database = database;
        if (scan->layout.hasProject())
            readProject(*scan, *root, inspection, context.progress);
        checkFiles(*scan, inspection);
        checkIndex(*scan, inspection);
        listVersions(*scan, *root, inspection);
    } else if (!context.progress.cancelled()) {
        inspection.unreadable = Tr::tr("%1: %2.").arg(escapedForDisplay(scan->layout.database), read.error().cause);
        if (read.error().kind == Error::Kind::Damaged && scan->layout.hasProject())
            *inspection.unreadable += ' ' + Tr::tr("“codegraph index” builds it anew from the sources.");
    }
    inspection.cancelled = context.progress.cancelled();
    return inspection;
}

std::optional<LockReport> CodeGraphFormat::lookForOwner(const Store& store, const ScanContext& context) const
{
    const auto root = ReadOnlyTree::open(store.root);
    if (!root)
        return std::nullopt;
    return Locks::look(*root, Layout::of(store), context.clock.now(), context.holdsOwnerLock).report();
}

Result<VersionContents> CodeGraphFormat::readContents(const Store& store,
                                                      const std::shared_ptr<const FileSource>& files,
                                                      Progress& progress) const
{
    const auto database = sqlite::ForeignDatabase::in(*files, Layout::of(store).database);
    BINDERY_TRY(database);
    return codegraph::readContents(store, **database, progress);
}

Result<VersionContents> CodeGraphFormat::readGeneration(const Inspection& inspection, const Generation& generation,
                                                        Progress& progress) const
{
    const sqlite::ForeignDatabase database(joinPath(inspection.store.root, generation.paths.front()));
    return codegraph::readContents(inspection.store, database, progress);
}

} // namespace bindery::codegraph
