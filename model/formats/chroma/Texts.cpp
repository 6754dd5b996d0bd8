// The documents, and the search table's own copy of them.

#include "model/codecs/JsonText.h"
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
    std::unordered_map<std::int64_t, RecordRow*> records;
    for (auto& collection : collections) {
        for (auto& record : collection.records)
            records.emplace(record.rowId, &record);
    }
    std::unordered_map<std::int64_t, ContentHash> documents(records.size());
    // The plus keeps SQLite from reading the table in the order of its texts, which would jump all over the file.
    auto row = database.prepare(
        "SELECT id, string_value FROM embedding_metadata WHERE +key = ? AND +string_value IS NOT NULL");
    for (row.with({documentKey}); row.next();) {
        const auto text = row.bytes(1);
        const auto hash = documents[row.integer(0)] = ContentHash::of(text);
        nulDocuments += text.contains('\0') ? 1U : 0U;
        if (const auto found = records.find(row.integer(0)); found != records.end()) {
            found->second->document = hash;
            found->second->title = titleOfText(text);
        }
    }

    hasSearchTable = database.integer("SELECT count(*) FROM sqlite_schema WHERE name = ?", {searchTable}) > 0;
    for (const auto* part : {"_data", "_idx", "_content", "_docsize", "_config"})
        searchParts += schema.has(searchTable + part) ? 1U : 0U;
    if (!hasWholeSearchTable())
        return;
    drift.emplace();
    for (auto copy = database.prepare("SELECT id, c0 FROM " + searchTable + "_content ORDER BY id"); copy.next();) {
        const auto id = copy.integer(0);
        const auto document = documents.extract(id);
        // Some tools add an empty row for a record without a document.
        if (!document && !(copy.bytes(1).empty() && records.contains(id)))
            drift->extra.push_back(id);
        else if (document && document.mapped() != ContentHash::of(copy.bytes(1)))
            drift->different.push_back(id);
    }
    for (const auto& [id, hash] : documents)
        drift->missing.push_back(id);
    std::ranges::sort(drift->missing);
    findStrays(*this, *drift, database);
}

} // namespace bindery::chroma
