// The documents, and the search table's own copy of them.

#include "model/chroma/Contents.h"
#include "model/io/Text.h"

#include <algorithm>

namespace bindery::chroma {

std::string titleOf(std::string_view document)
{
    constexpr std::size_t mostCharacters = 80;
    document = trimmedStart(document);
    const auto start = document.substr(0, offsetOfCharacter(document, mostCharacters));
    auto title = std::string(start) + (start.size() < document.size() ? "…" : "");
    std::ranges::replace_if(title, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    return title;
}

bool Contents::hasWholeSearchTable() const
{
    constexpr std::size_t allParts = 5;
    return hasSearchTable && searchParts == allParts;
}

void Contents::readDocuments(Database& database)
{
    std::unordered_map<std::int64_t, Record*> records;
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
            found->second->title = titleOf(text);
        }
    }

    hasSearchTable = database.integer("SELECT count(*) FROM sqlite_schema WHERE name = ?", {searchTable}) > 0;
    for (const auto* part : {"_data", "_idx", "_content", "_docsize", "_config"})
        searchParts += schema.has(searchTable + part) ? 1U : 0U;
    if (!hasWholeSearchTable())
        return;
    drift.emplace();
    for (auto copy = database.prepare("SELECT id, c0 FROM " + searchTable + "_content"); copy.next();) {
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
}

} // namespace bindery::chroma
