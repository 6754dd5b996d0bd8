#include "model/formats/chroma/ChromaFormat.h"
#include "model/io/Uuid.h"

#include "model/Tr.h"
#include "model/formats/chroma/Codes.h"
#include "model/formats/chroma/Graphs.h"
#include "model/formats/chroma/Scan.h"
#include "model/formats/chroma/Vectors.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

#include <future>

namespace bindery::chroma {
namespace {

Result<> findOrphans(Scan& scan, const std::string& root)
{
    const auto tree = ReadOnlyTree::open(root);
    const auto entries = tree ? tree->listSorted("", limits::items) : std::unexpected(tree.error());
    BINDERY_TRY(entries);
    scan.orphans.clear();
    for (const auto& [name, kind] : *entries) {
        if (kind != FileKind::Regular && isUuid(name) && !scan.contents.segments.contains(lowercased(name)))
            scan.orphans.push_back({name, VectorFolder::list(joinPath(root, name)).stamp});
    }
    return {};
}

/// A scan that has got as far as the collections and the folders' sizes, and then does `readMore`.
Result<> startScan(Scan& scan, Inspection& inspection, const Progress& progress,
                   const std::function<Result<>(Database&)>& readMore)
{
    const auto& root = inspection.store.root;
    Result<> read;
    BINDERY_TRY(inspection.database->read(progress, [&](Database& database) {
        read = scan.contents.readCatalogue(database, [&](const std::string& name) { return joinPath(root, name); });
        read = read ? findOrphans(scan, root) : read;
        scan.health.measure(database);
        read = read ? readMore(database) : read;
    }));
    return read;
}

Result<std::shared_ptr<Scan>> newScan(Inspection& inspection)
{
    inspection.database = std::make_shared<sqlite::ForeignDatabase>(joinPath(inspection.store.root, databaseName));
    const auto files = sqlite::RawFiles::of(inspection.database->path());
    BINDERY_TRY(files);
    auto scan = std::make_shared<Scan>();
    scan->health = {databaseName, *files, inspection.lock.state == LockState::Held && !files->hasHotJournal};
    return scan;
}

Result<> scanAll(Scan& scan, Inspection& inspection, const ScanContext& context)
{
    auto& progress = context.progress;
    // SQLite's own check takes as long as all the rest, so it has a connection and a core of its own where it can.
    auto checked = scan.health;
    const auto policy = inspection.database->isLent() ? std::launch::deferred : std::launch::async;
    auto checking = std::async(policy, [&, database = inspection.database] {
        return database->read(progress, [&](Database& open) { checked.checkIntegrity(open); });
    });
    BINDERY_TRY(startScan(scan, inspection, progress, [&](Database& database) -> Result<> {
        auto& contents = scan.contents;
        BINDERY_TRY(contents.readRecords(database));
        contents.placeVectors(database, progress);
        contents.readDocuments(database);
        contents.measureVectors(database, progress);
        contents.findOrphanLists(database);
        contents.findAbandonedRows(database);
        if (context.isDeep && contents.hasWholeSearchTable())
            BINDERY_TRY(scan.health.checkSearchIndex(database, searchTable, progress));
        return {};
    }));
    progress.begin(Progress::Phase::Comparing);
    judgeOrphans(scan, inspection.store.root, false, progress);
    BINDERY_TRY(checking.get());
    scan.health.faults = checked.faults;
    scan.health.fingerprint = checked.fingerprint;
    if (checked.hasSearchFault)
        scan.health.hasSearchFault = checked.hasSearchFault;
    return {};
}

} // namespace

ChromaFormat::ChromaFormat()
    : RecordFormat({.names = {formatName},
                    .shape = Shape::Database,
                    .findingKinds = kinds::all,
                    .markers = {databaseName},
                    .usualPlaces = {"chroma", ".chroma", "chroma_db", "chroma_data"}})
{
}

Vocabulary ChromaFormat::vocabulary(std::string_view /*name*/) const
{
    return {Tr::tr("Chroma store"),
            Tr::tr("Records"),
            Tr::tr("Vector folders"),
            QT_TRANSLATE_N_NOOP("bindery", "%n record(s) are whole"),
            QT_TRANSLATE_N_NOOP("bindery", "%n record(s) cannot be searched"),
            Tr::tr("Whole records"),
            Tr::tr("Cannot be searched"),
            Tr::tr("Bindery checks the database, the queue, that each record has its vector, and for duplicates, blank "
                   "texts and failed vectors. It cannot tell whether a vector fits its text.")};
}

std::vector<Match> ChromaFormat::detect(const std::string& path) const
{
    // A vector folder, and any file in one, means the store that it lies in.
    const auto folder = ReadOnlyTree::open(path) ? std::string_view(path) : parentOf(path);
    auto matches = Format::detect(path);
    if (matches.empty() && isUuid(nameOf(folder))) {
        matches = Format::detect(std::string(parentOf(folder)));
        std::erase_if(matches, [](const Match& match) { return match.rank != Match::Rank::Named; });
    }
    return matches;
}

Inspection ChromaFormat::inspect(const Store& store, const ScanContext& context) const
{
    const auto clients = Clients::of(store.root);
    Inspection inspection{.store = store, .lock = clients.report()};
    context.progress.begin(Progress::Phase::Reading);
    const auto scan = newScan(inspection);
    const auto read = scan ? scanAll(**scan, inspection, context) : std::unexpected(scan.error());
    inspection.cancelled = context.progress.cancelled();
    if (read && !inspection.cancelled) {
        inspection.details = *scan;
        chroma::describe(**scan, inspection);
        check(**scan, inspection);
        if (const auto outdated = clients.describeOutdated(); !outdated.isEmpty())
            inspection.findings.push_back(
                {&kinds::oldDatabase, Severity::Warning, databaseName, {}, outdated, remedyForOldFile()});
        return inspection;
    }
    inspection.database.reset();
    if (!inspection.cancelled)
        inspection.unreadable = Tr::tr("%1: %2.").arg(escapedForDisplay(databaseName), read.error().cause);
    return inspection;
}

std::optional<Inspection> ChromaFormat::outline(const Store& store) const
{
    constexpr std::size_t firstRows = 200;
    Inspection inspection{.store = store, .isOutline = true};
    const auto scan = newScan(inspection);
    const auto readFirstRows = [&](Database& database) -> Result<> {
        auto& contents = (*scan)->contents;
        BINDERY_TRY(contents.readRecords(database, firstRows));
        auto text = database.prepare("SELECT string_value FROM embedding_metadata WHERE id = ? AND key = ?");
        for (auto& collection : contents.collections) {
            for (auto& record : collection.records)
                record.title = text.with({record.rowId, documentKey}).next() ? titleOfText(text.bytes(0)) : "";
        }
        return {};
    };
    // Reading past a log would copy the whole database, which is no quick start.
    if (!scan || !(*scan)->health.files.logSuffix().empty()
        || !startScan(**scan, inspection, Progress(), readFirstRows))
        return std::nullopt;
    judgeOrphans(**scan, store.root, true, Progress());
    inspection.details = *scan;
    chroma::describe(**scan, inspection);
    return inspection;
}

void ChromaFormat::searchGraphs(Inspection& inspection, bool isDeep, Progress& progress) const
{
    chroma::searchGraphs(scanOf(inspection).contents, inspection, isDeep, progress);
}

std::unique_ptr<CollectionVectors> ChromaFormat::vectorsOf(const Inspection& inspection,
                                                           const ExtraDocument& collection) const
{
    return chroma::vectorsOf(inspection, *scanOf(inspection).contents.find(collection.key));
}

std::optional<LockReport> ChromaFormat::lookForOwner(const Store& store, const ScanContext& /*context*/) const
{
    return Clients::of(store.root).report();
}

} // namespace bindery::chroma
