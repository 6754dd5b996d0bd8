#pragma once

#include "model/formats/codegraph/Layout.h"
#include "model/formats/codegraph/LookupIndexes.h"
#include "model/formats/codegraph/PidFiles.h"
#include "model/store/SqliteHealth.h"

#include <set>

namespace bindery::codegraph {

/// What has become of an indexed file's source.
enum class Source : std::uint8_t { Unmeasured, Fresh, Stale, Vanished, Unreadable, Outside };

/// CodeGraph records errors and not their absence, so only symbols show that a file was taken.
enum class Extraction : std::uint8_t { Unmeasured, Taken, Refused };
Extraction extractionOf(bool hasErrors, std::size_t symbols);

struct ExtractionError {
    std::string code;
    std::string message;
};
/// The entries of `files.errors`. Text of another shape is one error without a code.
std::vector<ExtractionError> parseErrors(std::string_view json);

/// A row of `files`.
struct IndexedFile {
    std::string path;
    std::string hash;
    std::string language;
    std::optional<std::string> errors;
    std::int64_t size = 0;
    /// Milliseconds since the epoch.
    double modifiedAt = 0;
    std::int64_t indexedAt = 0;
    std::int64_t nodeCount = 0;
    std::size_t nodeRows = 0;
    std::size_t symbols = 0;

    Source source = Source::Unmeasured;
    /// Its size and time are the row's, so `sync` does not even read it.
    bool looksUntouched = false;
    /// Why the source could not be read.
    QString problem;

    Extraction extraction() const { return extractionOf(errors.has_value(), symbols); }
    /// A repair has marked it to be read again.
    bool isInvalidated() const { return hash.empty(); }
};

/// Everything that one transaction read.
struct Rows {
    sqlite::Schema schema;
    std::int64_t version = 0;
    std::optional<std::string> state;
    /// Sorted by path.
    std::vector<IndexedFile> files;
    std::uint64_t nodes = 0;
    std::uint64_t edges = 0;
    std::uint64_t references = 0;
    std::uint64_t pendingReferences = 0;
    std::uint64_t triggers = 0;
    bool hasTriggerOnFiles = false;
    std::vector<LookupIndex> missingIndexes;
    /// Unset without a search index.
    std::optional<std::uint64_t> unsearchable;
    std::optional<std::uint64_t> onlyInSearch;
    /// Row ids.
    std::vector<std::int64_t> danglingEdges;
    std::vector<std::int64_t> danglingReferences;
    /// The files that those came from.
    std::set<std::string> danglingFrom;
    /// The number of nodes of each path that has no row in `files`.
    std::map<std::string, std::size_t> fileless;

    /// The caller has checked that the schema is CodeGraph's.
    void readFiles(Database& database);
    void readRest(Database& database);
    const IndexedFile* find(std::string_view path) const;
};

struct Scan final : Details {
    std::string root;
    Layout layout;
    Rows rows;
    sqlite::Health health;
    Locks locks;
    /// No indexed file exists, which says nothing about any single one.
    bool lacksTree = false;
    std::vector<std::string> notIndexed;

    bool hasSources() const { return layout.hasProject() && !lacksTree; }
    bool hasKnownSchema() const { return rows.version >= oldestSchema && rows.version <= newestSchema; }
    /// Rows are being written right now, and need not fit together yet.
    bool isBeingBuilt() const { return rows.state == "indexing" && locks.hasIndexer(); }

    Document open(const Inspection& inspection, const std::string& key) const override;
    GenerationContent measure(const Generation& generation, Progress& progress) const override;
};

const Scan& scanOf(const Inspection& inspection);

} // namespace bindery::codegraph
