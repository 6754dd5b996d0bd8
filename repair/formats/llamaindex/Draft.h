#pragma once

#include "model/formats/llamaindex/Scan.h"
#include "repair/common/InPlaceRepairer.h"
#include "repair/formats/llamaindex/EditedFile.h"

#include <unordered_set>

namespace bindery::llamaindex {

/// What a store is to hold. It keeps the files in step: a node comes and goes with its vector, its hash, its places in
/// the indexes and its source's entries. The first failure sticks, and files() returns it.
class Draft
{
public:
    explicit Draft(const Scan& scan);

    void removeNode(const Node& node);
    void removeVector(const std::string& id);
    void removeIndex(std::size_t place);
    void markForRefresh(const std::string& source);
    /// In their order. The blobs must outlive the draft.
    void put(std::span<const StoredNode> nodes);
    void startEmpty();
    /// These three keep what is whole in a damaged file, and make the rest of it anew from the others.
    void renewDocstore();
    void renewVectors();
    void renewIndexes(const std::string& newId);

    /// In the order of writing, so that the last is one without which LlamaIndex does not load.
    Result<std::vector<NewFile>> files();

private:
    struct Source {
        std::vector<std::string> nodes;
        /// As JSON. The hash is one to take if the source has none, or keeps none of its old nodes.
        std::string metadata;
        std::string hash;
    };

    template <typename Value>
    Value valueOr(Result<Value> result);
    void fail(const QString& cause);
    void putVector(const StoredNode& stored, const NodeValue& value);
    void addVectorEntries(const std::string& id, const NodeValue& value);
    std::vector<Index::Listed>& listOf(std::string_view id, Index::Kind kind,
                                       const std::set<std::string_view>& idsOfVersion);
    void settleSource(const std::string& id, Source& source, std::vector<std::string> kept);
    void settleSources();
    void settleIndexes();
    Splice faissContent();

    const Scan& m_scan;
    EditedFile m_docstore;
    EditedFile m_indexFile;
    EditedFile m_vectors;
    bool m_keepsNodes = true;
    /// A node that is replaced is in both.
    std::unordered_set<std::string> m_leaving;
    std::unordered_set<std::string> m_putIds;
    /// Those whose nodes change, with the nodes that they get.
    std::map<std::string, Source> m_sources;
    std::set<std::string> m_marked;
    /// A deque, so that those with nodes to add keep their place.
    std::deque<Index> m_indexes;
    std::map<const Index*, std::vector<Index::Listed>> m_added;

    /// Set if the vectors are FAISS's: the shape of its file, the labels that go and the vectors that come.
    std::optional<FaissIndex> m_faiss;
    std::set<std::int64_t> m_droppedLabels;
    std::vector<std::string_view> m_addedVectors;
    bool m_renewsFaiss = false;
    std::optional<Error> m_error;
};

} // namespace bindery::llamaindex
