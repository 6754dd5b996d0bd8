#pragma once

#include "model/codecs/sqlite/Database.h"

#include <vector>

namespace bindery::codegraph {

/// Writes a small index with the tables and columns that Bindery reads. CodeGraph itself would want more of them.
class IndexWriter
{
public:
    explicit IndexWriter(Database& database);

    /// Indexes each line that starts with "def " as a function. `modifiedAt` is in milliseconds since the epoch.
    void addFile(const std::string& path, std::string_view content, double modifiedAt);
    void addRefusedFile(const std::string& path, std::string_view content, double modifiedAt, std::string_view code);
    /// The functions are named "path:name".
    void addCall(std::string_view caller, std::string_view callee);
    /// They have CodeGraph's names, and only the first of its columns.
    void addLookupIndexes();

private:
    Database& m_database;
    Database::Statement m_file;
    Database::Statement m_node;
    Database::Statement m_edge;
};

} // namespace bindery::codegraph
