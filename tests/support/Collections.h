#pragma once

#include "model/vectors/Vectors.h"
#include "tests/support/Databases.h"

namespace bindery::test::collections {

inline const std::string databasePath = "store/chroma.sqlite3";
/// The vector folder of the collection that write() makes, from the sandbox.
std::string folderPath();

/// A Chroma store whose collection "log" has the records r0 to r9, with the vectors (N, 1). The first eight are in its
/// folder, and with `prunes` the queue has lost the first seven.
Store write(const Sandbox& sandbox, bool prunes);

struct Entry {
    std::string id;
    std::string text;
    Vector vector;
    std::string source;
};
/// The same collection with other records, of which the first `saved` are in its folder.
Store write(const Sandbox& sandbox, const std::vector<Entry>& entries, std::size_t saved, bool prunes);

// These are for the store of r0 to r9.
/// Makes each slot's only link on the lowest level lead back to the slot.
void loopEveryLink(const Sandbox& sandbox);
void addDeletedSlots(const Sandbox& sandbox, std::uint64_t count);
/// A record with the text "Forgotten", and the queue's two last rows, of a collection that does not exist.
inline const std::string rowsOfDeletedCollection =
    "INSERT INTO embeddings VALUES (20, 'gone', 'x', 11); INSERT INTO max_seq_id VALUES ('gone', 12);"
    "INSERT INTO embedding_metadata (id, key, string_value) VALUES (20, 'chroma:document', 'Forgotten');"
    "INSERT INTO embedding_metadata_array (id, key, string_value) VALUES (20, 'tags', 'Forgotten');"
    "INSERT INTO embedding_fulltext_search (rowid, string_value) VALUES (20, 'Forgotten');"
    "INSERT INTO embeddings_queue (operation, topic, id, metadata) VALUES (0, 'a/gone', 'x', 'Forgotten'),"
    "(2, 'a/gone', 'x', 'Forgotten')";
/// As Chroma deletes a record whose write is still in the queue.
inline const std::string deletionOfR8 =
    "DELETE FROM embeddings WHERE id = 9; DELETE FROM embedding_metadata WHERE id = 9;"
    "DELETE FROM embedding_fulltext_search WHERE rowid = 9; UPDATE max_seq_id SET seq_id = 11 WHERE seq_id = 10;"
    "INSERT INTO embeddings_queue (operation, topic, id) SELECT 3, topic, id FROM embeddings_queue WHERE seq_id = 9";
/// Copies that folder under a name that no segment has, and returns the name.
std::string addOrphan(const Sandbox& sandbox);
/// The export of every collection, or why there is none.
std::string exportAll(const Inspection& inspection);

} // namespace bindery::test::collections
