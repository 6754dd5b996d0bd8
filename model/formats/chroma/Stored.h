#pragma once

#include "model/formats/chroma/Contents.h"

namespace bindery::chroma {

/// All that survives of one record.
struct Stored {
    std::string id;
    std::optional<std::string> document;
    /// Each value as JSON, in which a float always has a point or an exponent.
    std::map<std::string, std::string> metadata;
    Vector vector;
    bool isCosine = false;

    /// As an entry of a version.
    std::string toBlob() const;
    static Stored fromBlob(std::string_view blob);
    /// One line of an export, with its LF.
    std::string toJsonLine() const;
};

/// Loads the records of one collection, within one read of the database.
class StoredReader
{
public:
    StoredReader(Database& database, const sqlite::Schema& schema, const CollectionRow& collection);

    Stored read(const RecordRow& record);
    /// Every record as Chroma would serve it, so with the writes that are still only in the queue.
    Result<> readAll(const std::function<Result<>(const Stored&)>& visit);
    /// Empty if it survives nowhere.
    Vector readVector(const RecordRow& record);

private:
    Database& m_database;
    const CollectionRow& m_collection;
    SlotReader m_slots;
    Database::Statement m_queued;
    Database::Statement m_values;
    std::optional<Database::Statement> m_lists;
};

/// A record's key in an inspection or a version, and the label and id that one is made of.
std::string keyOf(const CollectionRow& collection, std::string_view id);
std::pair<std::string_view, std::string_view> splitKey(std::string_view key);
/// Any bytes as a JSON string.
std::string jsonTextOf(std::string_view bytes);
std::string jsonObjectOf(const std::map<std::string, std::string>& members);

} // namespace bindery::chroma
