#pragma once

#include "model/codecs/JsonReader.h"
#include "model/formats/agentmemory/Names.h"
#include "model/io/Hash.h"
#include "model/vectors/VectorTraits.h"

#include <set>
#include <vector>

namespace bindery::agentmemory {

enum class Depth : std::uint8_t {
    Ids,
    Words,      ///< Also what BM25 holds of each document, which takes about twice as long.
    Everything, ///< Also each document's terms or vector as text.
};

struct IndexedDocument {
    std::string id;
    /// Of its terms and their counts, in any order. Only at Depth::Words.
    std::optional<ContentHash> words;
    /// Only at Depth::Everything: its terms and their counts as a JSON object, or its vector in base64.
    std::string held;
    /// Only in an index of vectors.
    VectorTraits vector;
};

/// What one version of an index holds. For a damaged one, that is what can still be made out.
struct IndexContent {
    /// Sorted by id, each once.
    std::vector<IndexedDocument> documents;
    /// The sizes of its vectors. A sound index has one at most.
    std::set<std::size_t> dimensions;
    /// Of each shard, in UTF-16 code units.
    std::vector<std::uint64_t> lengths;
    /// Why the worker would not load it, as a clause.
    std::optional<QString> problem;
    std::string_view cause;
    /// Something could not be read, so the problem may be Bindery's alone.
    bool isUncertain = false;
    /// The list of documents was read to its end, even if there is damage after it.
    bool listsAllIds = false;

    bool holds(std::string_view id) const;
    /// Restores the order of `documents` after additions, and merges those with one id.
    void sortDocuments();
};

/// Reads the text of an index to its end or its first fault.
IndexContent parseIndexText(IndexKind kind, JsonReader& reader, Depth depth);
/// The number of floats in a vector, or nothing if this is not base64 of whole floats.
std::optional<std::size_t> dimensionOf(std::string_view base64);
VectorTraits traitsOfBase64(std::string_view base64);

/// Picks the ids of documents out of pieces of index text that need not parse.
class IdFinder
{
public:
    /// `quote` is how the pieces spell a quotation mark. Only ids that start with `prefix` are found.
    IdFinder(std::string_view quote, std::string_view prefix);

    /// A piece continues the one before it, unless skip() came in between.
    void feed(std::string_view piece);
    void skip() { m_tail.clear(); }
    const std::set<std::string>& ids() const { return m_ids; }

private:
    void search(std::string_view text);

    std::string m_quote;
    std::string m_opening;
    std::string m_tail;
    std::set<std::string> m_ids;
};

} // namespace bindery::agentmemory
