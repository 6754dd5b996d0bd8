#include "model/formats/codeindex/CodeIndexFormat.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/formats/codeindex/Checks.h"
#include "model/formats/codeindex/Codes.h"
#include "model/io/Holders.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/store/Spool.h"
#include "model/store/SqliteHealth.h"

namespace bindery::codeindex {
namespace {

using Rank = Match::Rank;

struct Scan final : Details {
    Rows rows;

    Document open(const Inspection& inspection, const std::string& key) const override
    {
        Document document{.key = key, .title = escapedForDisplay(nameOf(key))};
        const auto* file = rows.find(key);
        const auto project = ReadOnlyTree::open(inspection.store.root);
        if (file == nullptr || !project) {
            document.problem = project ? Tr::tr("The store has no such record.") : asSentence(project.error().text());
            return document;
        }
        document.fields.push_back(
            {Tr::tr("Parse error"), rows.hasParseErrors ? excerpt(file->parseError, 500) : Tr::tr("Not measured")});
        for (const auto& contribution : file->contributions) {
            const auto state = contribution.refusal ? Tr::tr("Not refused") : Tr::tr("Not measured");
            document.fields.push_back(
                {Tr::tr("Refusal"), contribution.isRefused() ? excerpt(*contribution.refusal, 500) : state});
        }
        const auto path = rows.hasPaths ? pathInProject(*project, key) : std::nullopt;
        const auto source = path && *path != inspection.store.content
                                ? project->read(*path, limits::pageBytes)
                                : failure({}, Tr::tr("Its place in the project is not known"));
        if (source) {
            document.path = *path;
            document.source = fromUtf8Lossy(*source);
        } else {
            document.problem = Tr::tr("There is no source to show. %1.").arg(source.error().cause);
        }
        return document;
    }
};

/// A database in a hidden folder is taken to index the folder that holds that one.
std::optional<Store> storeOfFile(const std::string& path)
{
    if (!sqlite::isDatabase(path) || !isCodeIndex(sqlite::schemaAt(path).value_or(sqlite::Schema())))
        return std::nullopt;
    const auto folder = parentOf(path);
    const auto root = nameOf(folder).starts_with('.') ? parentOf(folder) : folder;
    return Store{std::string(formatName), std::string(root), std::string(pathBelow(root, path).value_or(""))};
}

void addDatabasesIn(const std::string& folder, std::vector<Match>& matches)
{
    for (const auto& entry : glanceInto(folder)) {
        if (const auto store =
                sqlite::hasDatabaseName(entry.name) ? storeOfFile(joinPath(folder, entry.name)) : std::nullopt)
            matches.push_back({*store, Rank::UsualPlace});
    }
}

Result<> readRows(const sqlite::ForeignDatabase& database, const Progress& progress, Rows& rows, sqlite::Health* health)
{
    bool isKnown = false;
    bool isTooLarge = false;
    BINDERY_TRY(database.read(progress, [&](Database& open) {
        const auto schema = sqlite::Schema::of(open);
        isKnown = isCodeIndex(schema);
        isTooLarge = isKnown && sqlite::hasTooManyRows(open, "files");
        rows = isKnown && !isTooLarge ? Rows::read(open, schema) : Rows();
        if (health != nullptr) {
            health->measure(open);
            health->checkIntegrity(open);
        }
    }));
    if (isTooLarge)
        return failure(database.path(), Tr::tr("The store holds more than the limit of 5 million files"));
    if (!isKnown)
        return failure(database.path(), Tr::tr("It is a SQLite database, but does not have code-index's tables"),
                       Error::Kind::Damaged);
    return {};
}

LockReport reportLock(const std::vector<Holder>& holders)
{
    if (holders.empty())
        return {LockState::Unknown, Tr::tr("The name and form of code-index's lock file are not known."),
                describeHolders(holders)};
    return {LockState::Held, Tr::tr("A running program is using this index."), describeHolders(holders)};
}

} // namespace

CodeIndexFormat::CodeIndexFormat()
    : Format({.names = {formatName}, .shape = Shape::Database, .findingKinds = kinds::all})
{
}

Vocabulary CodeIndexFormat::vocabulary(std::string_view /*name*/) const
{
    return {Tr::tr("code-index database"),
            Tr::tr("Files"),
            Tr::tr("Versions on disk"),
            QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have no recorded failure"),
            QT_TRANSLATE_N_NOOP("bindery", "%n file(s) failed"),
            Tr::tr("No failure recorded"),
            Tr::tr("Failed files"),
            Tr::tr("Bindery checks the database and the failures that it records. It does not check the symbols, or "
                   "the content of source files.")};
}

std::vector<Match> CodeIndexFormat::detect(const std::string& path) const
{
    if (const auto store = storeOfFile(path))
        return {{*store, Rank::Named}};
    std::vector<Match> matches;
    addDatabasesIn(path, matches);
    for (const auto& [name, kind] : glanceInto(path)) {
        if (kind == FileKind::Folder && name.starts_with(".code"))
            addDatabasesIn(joinPath(path, name), matches);
    }
    return matches;
}

std::vector<Store> CodeIndexFormat::recognise(const FolderListing& listing) const
{
    // Nothing says what its file is called. Opening every database on a disk to ask would be slow and intrusive.
    const auto& folder = listing.folder.root();
    const bool isLikely = nameOf(folder).starts_with(".code") || listing.has(".code-index.toml", FileKind::Regular);
    std::vector<Store> stores;
    for (const auto& [name, kind] : listing.entries) {
        if (kind != FileKind::Regular || !sqlite::hasDatabaseName(name) || !(isLikely || name.contains("index")))
            continue;
        if (auto store = storeOfFile(joinPath(folder, name)))
            stores.push_back(std::move(*store));
    }
    return stores;
}

std::string_view CodeIndexFormat::displayFolder(const Store& store) const
{
    return store.content.contains('/') ? store.root : store.content;
}

Inspection CodeIndexFormat::inspect(const Store& store, const ScanContext& context) const
{
    Inspection inspection{.store = store};
    const auto database = std::make_shared<sqlite::ForeignDatabase>(joinPath(store.root, store.content));
    const auto scan = std::make_shared<Scan>();
    const auto holders = findHolders({database->path()});
    inspection.lock = reportLock(holders);
    const auto read = [&]() -> Result<> {
        const auto project = ReadOnlyTree::open(store.root);
        BINDERY_TRY(project);
        const auto files = sqlite::RawFiles::of(database->path());
        BINDERY_TRY(files);
        sqlite::Health health{store.content, *files, inspection.lock.state == LockState::Held};
        context.progress.begin(Progress::Phase::Reading);
        BINDERY_TRY(readRows(*database, context.progress, scan->rows, &health));
        check(scan->rows, *project, context.progress, inspection);
        if (const auto old = describeHoldersOfOldFile(holders); !old.isEmpty())
            inspection.findings.push_back(
                {&kinds::oldDatabase, Severity::Warning, store.content, {}, old, remedyForOldFile()});
        health.report(inspection, Tr::tr("Have code-index build it anew."));
        inspection.storage.push_back({StoragePart::Kind::Index, Tr::tr("Index"), 1, health.usedBytes()});
        return {};
    }();
    inspection.cancelled = context.progress.cancelled();
    if (read) {
        inspection.details = scan;
        inspection.database = database;
        inspection.folders = {std::string(parentOf(store.content))};
    } else if (!inspection.cancelled) {
        inspection.unreadable = Tr::tr("%1: %2.").arg(escapedForDisplay(store.content), read.error().cause);
    }
    return inspection;
}

Result<VersionContents> CodeIndexFormat::readContents(const Store& store,
                                                      const std::shared_ptr<const FileSource>& files,
                                                      Progress& progress) const
{
    const auto database = sqlite::ForeignDatabase::in(*files, store.content);
    BINDERY_TRY(database);
    Rows rows;
    BINDERY_TRY(readRows(**database, progress, rows, nullptr));
    Spool spool(store);
    for (const auto& file : rows.files) {
        sqlite::Values values{file.parseError};
        for (const auto& [refusal] : file.contributions)
            values.push_back(refusal ? sqlite::Value(*refusal) : sqlite::Value());
        spool.add(file.key, sqlite::encodeRow(values));
    }
    return spool.finish();
}

Record CodeIndexFormat::decode(const VersionContents& /*contents*/, const VersionContents::Entry& entry,
                               const std::string& blob) const
{
    Record content{.key = entry.key, .id = entry.key, .title = entry.key};
    auto& outline = content.chunks.emplace_back().text;
    const auto values = sqlite::decodeRow(blob).value_or(sqlite::Values());
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto text = sqlite::bytesOf(values[index]);
        if (!text.empty()) {
            content.problem = Tr::tr("code-index says: %1").arg(excerpt(text, 300));
            outline.append(index == 0 ? "parse error: " : "refused: ").append(text) += '\n';
        } else if (index > 0) {
            outline +=
                std::holds_alternative<std::monostate>(values[index]) ? "refusal not measured\n" : "not refused\n";
        }
    }
    return content;
}

/// Its symbols cannot be counted, so nothing says what a version would lose.
std::optional<Gate> CodeIndexFormat::gate(const VersionContents& /*active*/, const VersionContents& /*candidate*/,
                                          const Progress& /*progress*/) const
{
    return std::nullopt;
}

/// A file that has left the index may simply have been deleted.
std::vector<Finding> CodeIndexFormat::findLossesSince(const Inspection& /*inspection*/,
                                                      const VersionContents& /*earlier*/,
                                                      const std::string& /*version*/) const
{
    return {};
}

} // namespace bindery::codeindex
