#pragma once

#include "model/codecs/JsonText.h"
#include "model/formats/agentmemory/Listing.h"
#include "model/records/ContentChecks.h"

#include <map>

namespace bindery::agentmemory {

/// An observation or a memory.
struct Row {
    Item item;
    /// A rebuild would put it into the indexes.
    bool isIndexable = false;
    bool lacksSession = false;
    /// A later version has replaced this memory, and agentmemory has dropped it from the indexes on purpose.
    bool isSuperseded = false;
    bool isUncompressed = false;
    bool isMalformed = false;
    /// For the content checks.
    TextTraits text;
    std::uint64_t fields = 0;
};

struct Sessions {
    /// What each is called on screen, by id.
    std::map<std::string, std::string, std::less<>> labels;
    /// Unset if their file cannot be read.
    bool areKnown = true;
};

/// The key of a row's item and document. A file name holds no '/'.
std::string rowKey(const ScopeFile& file, std::string_view row);
/// What a row is called in a list.
std::string titleOf(const json::Object& row, bool isMemory, const std::string& id);
bool holdsItems(std::string_view scope);
Sessions readSessions(const json::Object& rows);
/// For a file that the engine does not load, `rows` are those that could be salvaged.
std::vector<Row> readRows(const ScopeFile& file, const json::Object& rows, const Sessions& sessions);

} // namespace bindery::agentmemory
