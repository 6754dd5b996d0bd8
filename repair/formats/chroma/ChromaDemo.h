#pragma once

#include "model/formats/chroma/Contents.h"

namespace bindery::chroma {

/// Writes a store with the tables, indexes and files that Bindery reads. Chroma itself would want more of them.
class StoreWriter
{
public:
    /// The files of a vector folder, by their path from the store's root.
    using Folder = std::map<std::string, std::string>;

    explicit StoreWriter(Database& database);

    /// Later calls are about this collection. Returns the name of its vector folder.
    std::string startCollection(const std::string& name, std::size_t dimension);
    /// Without a source, it is named after the collection.
    void add(const std::string& id, const std::string& document, const Vector& vector, std::string source = {},
             const std::map<std::string, std::string>& fields = {});
    /// Saves the vectors so far, and with `prunes` drops the queue rows that Chroma then would.
    Folder flush(bool prunes);

private:
    Database& m_database;
    std::string m_name;
    std::size_t m_dimension = 0;
    std::int64_t m_sequence = 0;
    std::vector<Vector> m_vectors;
    std::string m_ids;
    Database::Statement m_queue;
    Database::Statement m_record;
    Database::Statement m_value;
    Database::Statement m_search;
    Database::Statement m_watermark;
};

} // namespace bindery::chroma
