#pragma once

#include "model/formats/chroma/Contents.h"
#include "model/formats/chroma/SlotReader.h"
#include "model/store/RecordSink.h"

namespace bindery::chroma {

/// Loads the records of one collection, within one read of the database. Their vectors can be decoded while it lives.
class RecordReader
{
public:
    RecordReader(Database& database, const sqlite::Schema& schema, const CollectionRow& collection);

    Record read(const RecordRow& row);
    /// Every record as Chroma would serve it, so with the writes that are still only in the queue.
    Result<> readAll(RecordSink& sink, Progress& progress);
    /// Empty if it survives nowhere.
    Vector readVector(const RecordRow& row);

private:
    using Pending = std::map<std::string, std::optional<Record>, std::less<>>;

    Record recordOf(const std::string& id, Chunk chunk, Fields fields) const;
    /// What the queue makes of the records that it has writes for. A deleted one is unset.
    Pending readPending();

    Database& m_database;
    const CollectionRow& m_collection;
    SlotReader m_slots;
    Database::Statement m_queued;
    Database::Statement m_values;
    std::optional<Database::Statement> m_lists;
    bool m_lacksVectors = false;
};

/// A record's key in an inspection or a version, and the label and id that one is made of.
std::string keyOf(const CollectionRow& collection, std::string_view id);
std::pair<std::string_view, std::string_view> splitKey(std::string_view key);

} // namespace bindery::chroma
