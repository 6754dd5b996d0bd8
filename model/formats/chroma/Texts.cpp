// The documents and metadata, and the search table's own copy of the documents.

#include "model/codecs/JsonText.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/formats/chroma/RecordReader.h"
#include "model/io/Text.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

/// Tells which entries of the search table hold the last copy of a text.
class StrayFinder
{
public:
    StrayFinder(const Contents& contents, Database& database)
        : m_mayHaveLostRecords(contents.mayHaveLostRecords())
        , m_copy(database.prepare("SELECT c0 FROM " + searchTable + "_content WHERE id = ?"))
        , m_document(database.prepare("SELECT string_value FROM embedding_metadata WHERE id = ? AND key = ?"))
        , m_metadata(database.prepare("SELECT 1 FROM embeddings WHERE id = ?1 UNION ALL "
                                      "SELECT 1 FROM embedding_metadata WHERE id = ?1"))
        , m_write(database.prepare("SELECT metadata FROM embeddings_queue WHERE seq_id = ? AND id = ?"))
    {
        for (const auto& collection : contents.collections) {
            for (const auto& record : collection.records)
                m_records.emplace(record.rowId, std::pair(&collection, &record));
        }
    }

    std::optional<StrayText> judge(std::int64_t rowId)
    {
        using Kind = StrayText::Kind;
        const auto text = m_copy.with({rowId}).next() ? m_copy.bytes(0) : "";
        const auto document = m_document.with({rowId, documentKey}).next() ? m_document.bytes(0) : "";
        if (document.contains(text))
            return std::nullopt;
        const auto found = m_records.find(rowId);
        if (found == m_records.end()) {
            const bool wasDeleted = !m_mayHaveLostRecords && !m_metadata.with({rowId}).next();
            return wasDeleted ? std::nullopt : std::optional(StrayText{Kind::NoRecord, rowId, {}, titleOfText(text)});
        }
        const auto [collection, record] = found->second;
        if (record->document && isLastWritten(*record, document))
            return std::nullopt;
        return StrayText{document.empty() ? Kind::NoDocument : Kind::OtherDocument, rowId,
                         keyOf(*collection, record->id), titleOfText(text), titleOfText(document)};
    }

private:
    /// The write that last changed the record gave it this document, so the user has replaced any other.
    bool isLastWritten(const RecordRow& record, std::string_view document)
    {
        if (!m_write.with({record.sequence, record.id}).next())
            return false;
        return json::string(json::object(m_write.bytes(0)).value_or(json::Object())[documentKey]) == document;
    }

    bool m_mayHaveLostRecords;
    std::unordered_map<std::int64_t, std::pair<const CollectionRow*, const RecordRow*>> m_records;
    Database::Statement m_copy;
    Database::Statement m_document;
    Database::Statement m_metadata;
    Database::Statement m_write;
};

void findStrays(const Contents& contents, SearchDrift& drift, Database& database)
{
    std::vector<std::int64_t> rows;
    std::ranges::merge(drift.extra, drift.different, std::back_inserter(rows));
    if (rows.empty())
        return;
    StrayFinder finder(contents, database);
    for (const auto row : rows) {
        if (auto stray = finder.judge(row))
            drift.strays.push_back(std::move(*stray));
    }
}

/// Notes one row of a record's metadata. Its columns are an id, a key and the value in each of its types.
class FieldReader
{
public:
    explicit FieldReader(std::set<std::string, std::less<>>& sources)
        : m_sources(sources)
    {
    }

    static std::string queryOf(const sqlite::Schema& schema, const std::string& table)
    {
        return std::string("SELECT id, key, string_value, int_value, float_value")
               + (schema.has(table, {"bool_value"}) ? ", bool_value" : "") + " FROM " + table;
    }

    static std::uint64_t hashOf(const Database::Statement& row)
    {
        int column = 2;
        while (column + 1 < row.columnCount() && row.isNull(column))
            ++column;
        // SQLite's text for a real has only 15 digits.
        const auto value = column == 2 ? std::string() : sqlite::encodeRow({row.value(column)});
        return ContentChecks::hashOfField(row.bytes(1), column == 2 ? row.bytes(2) : value,
                                          static_cast<std::uint64_t>(column));
    }

    void noteSource(RecordRow& record, const Database::Statement& row)
    {
        const auto rank = row.isNull(2) ? std::nullopt : rankAsSource(row.bytes(1));
        if (!rank || (record.source != nullptr && record.sourceRank < *rank))
            return;
        const auto known = m_sources.find(row.bytes(2));
        record.source = &*(known != m_sources.end() ? known : m_sources.emplace(row.bytes(2)).first);
        record.sourceRank = static_cast<std::uint8_t>(*rank);
    }

private:
    std::set<std::string, std::less<>>& m_sources;
};

using RecordsByRow = std::unordered_map<std::int64_t, RecordRow*>;

void readLists(Database& database, const sqlite::Schema& schema, const RecordsByRow& records)
{
    if (!schema.has("embedding_metadata_array"))
        return;
    // The order of a list's values counts, and that of the lists does not.
    for (auto row =
             database.prepare(FieldReader::queryOf(schema, "embedding_metadata_array") + " ORDER BY id, key, rowid");
         row.next();) {
        if (const auto found = records.find(row.integer(0)); found != records.end())
            found->second->fields = (31 * found->second->fields) + FieldReader::hashOf(row);
    }
}

/// `documents` has the hash of each, by its record's row.
SearchDrift driftOf(Database& database, std::unordered_map<std::int64_t, ContentHash> documents,
                    const RecordsByRow& records)
{
    SearchDrift drift;
    for (auto copy = database.prepare("SELECT id, c0 FROM " + searchTable + "_content ORDER BY id"); copy.next();) {
        const auto id = copy.integer(0);
        const auto document = documents.extract(id);
        // Some tools add an empty row for a record without a document.
        if (!document && !(copy.bytes(1).empty() && records.contains(id)))
            drift.extra.push_back(id);
        else if (document && document.mapped() != ContentHash::of(copy.bytes(1)))
            drift.different.push_back(id);
    }
    for (const auto& [id, hash] : documents)
        drift.missing.push_back(id);
    std::ranges::sort(drift.missing);
    return drift;
}

} // namespace

std::string_view causeOf(StrayText::Kind kind)
{
    if (kind == StrayText::Kind::NoRecord)
        return "no-record";
    return kind == StrayText::Kind::NoDocument ? "no-document" : "other-document";
}

bool Contents::hasWholeSearchTable() const
{
    constexpr std::size_t allParts = 5;
    return hasSearchTable && searchParts == allParts;
}

void Contents::readDocuments(Database& database)
{
    RecordsByRow records;
    for (auto& collection : collections) {
        for (auto& record : collection.records)
            records.emplace(record.rowId, &record);
    }
    std::unordered_map<std::int64_t, ContentHash> documents(records.size());
    FieldReader fields(sources);
    for (auto row = database.prepare(FieldReader::queryOf(schema, "embedding_metadata")); row.next();) {
        const auto found = records.find(row.integer(0));
        auto* record = found == records.end() ? nullptr : found->second;
        if (row.bytes(1) != documentKey && record != nullptr) {
            record->fields += FieldReader::hashOf(row);
            fields.noteSource(*record, row);
        }
        if (row.bytes(1) != documentKey || row.isNull(2))
            continue;
        const auto text = row.bytes(2);
        const auto hash = documents[row.integer(0)] = ContentHash::of(text);
        nulDocuments += text.contains('\0') ? 1U : 0U;
        if (record != nullptr) {
            record->document = hash;
            record->title = titleOfText(text);
            record->traits.text = TextTraits::of(text);
        }
    }
    readLists(database, schema, records);

    hasSearchTable = database.integer("SELECT count(*) FROM sqlite_schema WHERE name = ?", {searchTable}) > 0;
    for (const auto* part : {"_data", "_idx", "_content", "_docsize", "_config"})
        searchParts += schema.has(searchTable + part) ? 1U : 0U;
    if (hasWholeSearchTable())
        findStrays(*this, drift.emplace(driftOf(database, std::move(documents), records)), database);
}

} // namespace bindery::chroma
