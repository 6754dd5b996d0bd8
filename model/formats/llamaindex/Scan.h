#pragma once

#include "model/codecs/FaissIndex.h"
#include "model/formats/llamaindex/MapFile.h"
#include "model/formats/llamaindex/Values.h"
#include "model/records/RecordTable.h"

#include <array>

namespace bindery::llamaindex {

inline constexpr std::string_view formatName = "llamaindex";

namespace names {
inline constexpr std::string_view docstore = "docstore.json";
inline constexpr std::string_view typeScriptDocstore = "doc_store.json";
inline constexpr std::string_view indexes = "index_store.json";
inline constexpr std::string_view vectors = "default__vector_store.json";
inline constexpr std::string_view oldVectors = "vector_store.json";
inline constexpr std::array<std::string_view, 2> graphs{"graph_store.json", "property_graph_store.json"};
} // namespace names

/// The facets by which a planner finds the nodes of a finding.
namespace facets {
inline constexpr std::string_view noVector = "no-vector";
inline constexpr std::string_view otherDimensions = "other-dimensions";
inline constexpr std::string_view unlisted = "unlisted";
} // namespace facets

/// An id of the docstore or of an index.
struct Node {
    bool hasVector() const { return vector != nullptr || slot != nullptr; }

    std::string id;
    /// Null if the docstore lacks it, or holds something else than a node.
    const MapFile::Entry* stored = nullptr;
    /// As NodeValue has them. The source of a lost node comes from the vector file.
    std::string source;
    std::vector<std::string> leadsTo;
    bool isDocument = false;
    /// The places of the indexes that list it, and of the first of them that has vectors.
    std::vector<std::uint32_t> indexes;
    std::optional<std::uint32_t> vectorIndex;
    /// One of these is its vector.
    const MapFile::Entry* vector = nullptr;
    const FaissIndex::Slot* slot = nullptr;
};

/// A node as a version keeps it. It points into the blob, and all but the id are the owner's bytes or "".
struct StoredNode {
    enum class Vectors : std::uint8_t { Json, FlatL2, FlatInnerProduct, Unread };

    static std::optional<StoredNode> of(std::string_view blob);
    std::string blob() const;

    std::string_view id;
    std::string_view node;
    std::string_view hash;
    std::string_view sourceHash;
    std::string_view vector;
    std::string_view filter;
    Vectors vectors = Vectors::Json;
    /// Its store was TypeScript's, or had an index that Bindery cannot write.
    bool isOnlyToRead = false;
    std::vector<std::pair<std::string_view, Index::Kind>> indexes;
};

struct Scan final : RecordTable {
    static Result<std::shared_ptr<Scan>> of(const FileSource& files, Progress& progress);

    std::size_t size() const override { return docstore.damage ? 0 : nodes.size(); }
    Metric metric() const override;
    Result<Record> recordAt(std::size_t row) const override;
    Result<Vector> vectorAt(std::size_t row) const override;
    bool hasVectorAt(std::size_t row) const override { return nodes[row].hasVector(); }
    Result<std::string> storedAt(std::size_t row) const override;
    std::uint32_t groupAt(std::size_t row) const override { return nodes[row].vectorIndex.value_or(0); }
    std::optional<Gap> gap() const override;
    Result<> inspect(Inspection& inspection, Progress& progress) override;
    void addFacts(Document& collection) const override;

    bool isTypeScript() const { return docstore.path == names::typeScriptDocstore; }
    bool hasOtherIndex() const;
    /// False where the program keeps them in a database of its own, or in a file of a kind that Bindery does not read.
    bool hasVectorFile() const { return vectors.file && (vectors.damage || faiss || !vectorMap().member.id.empty()); }
    const MapFile::Map& vectorMap() const { return vectors[isTypeScript() ? "embeddingDict" : maps::vectors]; }
    Result<NodeValue> valueOf(const Node& node) const;

    MapFile docstore;
    MapFile indexFile;
    /// With FAISS it has no maps. It is not damaged for being missing.
    MapFile vectors;
    std::optional<FaissIndex> faiss;
    /// Those that exist.
    std::deque<MapFile> graphs;
    /// From the whole parts of a damaged file too.
    std::vector<Index> indexes;
    std::vector<Node> nodes;

    // An inspection adds these.
    /// The ids of the vectors that no index lists.
    std::vector<std::string> strays;
    /// The places of vector indexes with the same sources, the oldest first.
    std::vector<std::vector<std::size_t>> repeatedIndexes;
};

const Scan& scanOf(const Inspection& inspection);
/// Sets the freshness of the nodes that name a file of the project, and reports those that are behind it.
Result<> checkSources(const Scan& scan, Inspection& inspection, Progress& progress);

} // namespace bindery::llamaindex
