#pragma once

#include "model/codecs/sqlite/Schema.h"
#include "model/formats/chroma/VectorFolder.h"
#include "model/records/ContentChecks.h"

#include <functional>
#include <set>

namespace bindery::chroma {

inline constexpr std::string_view formatName = "chroma";
inline const std::string databaseName = "chroma.sqlite3";
inline const std::string searchTable = "embedding_fulltext_search";
inline const std::string documentKey = "chroma:document";

/// Conditions on the rows that belong to no collection.
namespace sql {
inline const std::string isAbandonedSegment = "collection NOT IN (SELECT id FROM collections)";
inline const std::string idsOfLiveSegments = "(SELECT s.id FROM segments s JOIN collections c ON c.id = s.collection)";
inline const std::string isAbandonedRecord = "segment_id NOT IN " + idsOfLiveSegments;
} // namespace sql

/// Far above any real count of writes, and far below the garbage that has been seen in its place.
inline constexpr std::int64_t absurdSequence = std::int64_t{1} << 40U;

/// The values of `embeddings_queue.operation`.
enum class Operation : std::uint8_t { Add, Update, Upsert, Delete, Other };
inline Operation operationOf(std::int64_t code)
{
    return code >= 0 && code <= 3 ? static_cast<Operation>(code) : Operation::Other;
}

/// Where a record's vector survives.
struct Place {
    enum class Kind : std::uint8_t { Nowhere, Slot, Queue };
    Kind kind = Kind::Nowhere;
    /// The slot, or the queue row's sequence number.
    std::int64_t at = 0;
};

/// A row of `embeddings`.
struct RecordRow {
    std::string id;
    std::int64_t rowId = 0;
    /// That of the last write that changed it.
    std::int64_t sequence = 0;
    std::optional<ContentHash> document;
    /// The start of its document.
    std::string title;
    Place vector;
    /// The id map and the queue above the watermark lack it.
    bool isMissing = false;
    /// The queue has a vector for it that the folder does not confirm, from an add that Chroma may have ignored.
    bool isInDoubt = false;
    /// For the content checks. The source is one of Contents::sources, or null.
    ChunkTraits traits;
    std::uint64_t fields = 0;
    const std::string* source = nullptr;
    std::uint8_t sourceRank = 0;
};

struct CollectionRow {
    std::string id;
    std::string name;
    std::string database;
    std::string tenant;
    /// Unique in the store, and without a slash: its name, and its database and tenant unless those are the defaults.
    std::string label;
    VectorFolder::Expected expected;
    std::string space = "l2";
    /// `ef_search`.
    std::uint64_t searchBreadth = 100;
    /// As JSON.
    std::string settings;
    std::string metadataSegment;
    std::string vectorSegment;
    std::optional<std::int64_t> metadataWatermark;
    std::optional<std::int64_t> vectorWatermark;
    /// Sorted by id.
    std::vector<RecordRow> records;
    VectorFolder folder;

    std::uint64_t queueRows = 0;
    std::uint64_t prunableRows = 0;
    std::uint64_t prunableBytes = 0;
    /// The queue rows that hold the document of a record that was deleted later, and how many records those are.
    std::vector<std::int64_t> deletedTextRows;
    std::size_t deletedTexts = 0;
    /// Those of the queue rows that have not reached the SQL tables.
    std::set<std::string, std::less<>> pendingIds;
    /// Unset if the id map cannot be read.
    std::optional<std::size_t> missingVectors;
    /// Ids that have a vector and no record.
    std::size_t extraVectors = 0;
    /// Vectors in the folder that are not the ones that the queue says were saved there.
    std::size_t differingVectors = 0;
    /// The records that replaying the whole queue from nothing would give their vector.
    std::size_t replayableRecords = 0;

    Metric metric() const
    {
        if (space == "ip")
            return Metric::InnerProduct;
        return isCosine() ? Metric::Cosine : Metric::L2;
    }
    bool isCosine() const { return space == "cosine"; }
    /// Rows below this have been saved by both segments.
    std::int64_t pruneLimit() const { return std::min(metadataWatermark.value_or(0), vectorWatermark.value_or(0)); }
    bool isInStep() const { return missingVectors == 0U && extraVectors == 0 && differingVectors == 0; }
    /// A sound folder or the queue has the vector of every record.
    bool hasEveryVector() const;
    /// Why no new graph can be built over the folder's vectors, or "".
    QString whyNoRebuild() const;
    /// Chroma compares a query with every vector of a small collection that has many deleted ones.
    bool isSearchedWithoutGraph() const;
    std::string topic() const { return "persistent://default/default/" + id; }
    const RecordRow* find(std::string_view recordId) const;
};

/// A text in the search table that no record has as its document, and that nothing shows to be deleted or replaced.
struct StrayText {
    /// What the record of that row has in its place.
    enum class Kind : std::uint8_t { NoDocument, OtherDocument, NoRecord };
    Kind kind = Kind::NoDocument;
    std::int64_t rowId = 0;
    /// The record's key, if there is one.
    std::string key;
    /// The start of the text, and of the record's document.
    std::string title;
    std::string documentTitle;
};
/// The stable word for it.
std::string_view causeOf(StrayText::Kind kind);

/// How the search table's own copy of the text differs from the documents, as row ids.
struct SearchDrift {
    std::vector<std::int64_t> missing;
    std::vector<std::int64_t> extra;
    std::vector<std::int64_t> different;
    /// Those of `extra` and `different` that a rebuild must keep, in the order of their rows.
    std::vector<StrayText> strays;

    /// Nothing differs but the strays.
    bool isEmpty() const { return missing.size() + extra.size() + different.size() == strays.size(); }
};

/// What a deleted collection or database has left in the tables.
struct AbandonedRows {
    struct Records {
        std::string segment;
        std::size_t count = 0;
        /// Chroma deletes records before their segment, so then only the collection's own row may have been lost.
        bool hasSegment = false;
        /// The start of one's document.
        std::string title;
    };

    std::vector<Records> records;
    std::size_t segments = 0;
    std::size_t queueRows = 0;
    /// Of their texts and queued vectors.
    std::uint64_t bytes = 0;

    std::size_t recordCount() const;
    std::size_t count() const { return recordCount() + segments + queueRows; }
};

/// What one transaction found in the database, and in the folders meanwhile. Call the steps in this order.
struct Contents {
    sqlite::Schema schema;
    /// The latest of each kind.
    std::map<std::string, std::int64_t> migrations;
    std::optional<bool> prunesItself;
    /// Sorted by label.
    std::vector<CollectionRow> collections;
    /// The ids of those that have a collection, or records.
    std::set<std::string> segments;
    std::set<std::string, std::less<>> sources;
    AbandonedRows abandoned;
    /// The watermarks that are stored as before 1.0, by segment.
    std::map<std::string, std::int64_t> blobWatermarks;
    /// The number is in no form that Chroma has used, and counts as 0.
    bool hasUnreadableWatermark = false;
    bool hasUnreadableSequence = false;
    std::uint64_t queueRows = 0;
    std::optional<std::int64_t> lastSequence;
    /// The search table itself, and the tables in which it keeps its data.
    bool hasSearchTable = false;
    std::size_t searchParts = 0;
    std::optional<SearchDrift> drift;
    std::size_t nulDocuments = 0;
    std::vector<std::int64_t> orphanListRows;
    /// Those of them whose record may be lost and not deleted: a few of the values, by the record's row.
    std::map<std::int64_t, std::string> doubtfulLists;

    /// `locate` gives the absolute path of an entry of the store. It fails for a database that is not Chroma's.
    Result<> readCatalogue(Database& database, const std::function<std::string(const std::string&)>& locate);
    /// At most so many of each collection.
    Result<> readRecords(Database& database, std::optional<std::size_t> most = std::nullopt);
    void placeVectors(Database& database, const Progress& progress);
    void readDocuments(Database& database);
    void measureVectors(Database& database, const Progress& progress);
    void findOrphanLists(Database& database);
    void findAbandonedRows(Database& database);

    /// A release after those that Bindery knows has changed the tables.
    bool hasNewerMigrations() const;
    /// The first releases have a search table of another kind, which is left alone.
    bool needsSearchTable() const;
    /// From this migration on, Chroma fails on a watermark that is no integer.
    bool needsIntegerWatermarks() const;
    /// Chroma deletes a record with its vector. So a vector without a record means that rows were lost, and where the
    /// vectors cannot be counted, nobody can tell.
    bool mayHaveLostRecords() const;
    bool hasWholeSearchTable() const;
    /// The collection with the highest watermark, if that is above every row of the queue.
    const CollectionRow* findWatermarkAhead() const;
    const CollectionRow* find(std::string_view label) const;
};

bool isChroma(const sqlite::Schema& schema);
std::int64_t highestWatermarkOf(const CollectionRow& collection);

} // namespace bindery::chroma
