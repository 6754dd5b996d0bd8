#include "repair/formats/llamaindex/Draft.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"

#include <algorithm>

namespace bindery::llamaindex {
namespace {

using Vectors = StoredNode::Vectors;

std::string hashEntry(std::string_view hash, const std::string& source = {})
{
    return R"({"doc_hash": )" + json::quoted(hash)
           + (source.empty() ? "" : R"(, "ref_doc_id": )" + json::quoted(source)) + '}';
}

} // namespace

Draft::Draft(const Scan& scan)
    : m_scan(scan)
    , m_docstore(scan.docstore)
    , m_indexFile(scan.indexFile)
    , m_vectors(scan.vectors)
    , m_indexes(scan.indexes.begin(), scan.indexes.end())
    , m_faiss(scan.faiss)
{
}

template <typename Value>
Value Draft::valueOr(Result<Value> result)
{
    if (!result && !m_error)
        m_error = result.error();
    return std::move(result).value_or(Value());
}

void Draft::fail(const QString& cause)
{
    valueOr<bool>(failure({}, cause));
}

void Draft::removeNode(const Node& node)
{
    m_leaving.insert(node.id);
    m_sources[node.source];
    m_docstore.drop(maps::nodes, node.id);
    m_docstore.drop(maps::hashes, node.id);
    if (node.slot != nullptr)
        m_droppedLabels.insert(node.slot->label);
    removeVector(node.vector != nullptr ? node.vector->id : node.id);
}

void Draft::removeVector(const std::string& id)
{
    for (const auto map : {maps::vectors, maps::vectorSources, maps::filters})
        m_vectors.drop(map, id);
}

void Draft::removeIndex(std::size_t place)
{
    m_indexFile.drop(maps::indexes, m_indexes[place].id);
    m_indexes[place] = {};
}

void Draft::markForRefresh(const std::string& source)
{
    m_marked.insert(source);
    m_sources[source];
}

void Draft::startEmpty()
{
    m_keepsNodes = false;
    m_indexes.clear();
    m_faiss.reset();
    m_docstore.renew(false, {maps::nodes});
    m_indexFile.renew(false, {maps::indexes});
    if (m_scan.vectors.file)
        m_vectors.renew(false, {maps::vectors, maps::vectorSources, maps::filters});
}

void Draft::addVectorEntries(const std::string& id, const NodeValue& value)
{
    const auto source = json::quoted(value.source.empty() ? "None" : value.source);
    if (m_vectors.findOld(maps::vectorSources, id) == nullptr || m_leaving.contains(id))
        m_vectors.set(maps::vectorSources, id, source);
    if (m_vectors.findOld(maps::filters, id) != nullptr)
        return;
    auto members = json::pythonObject(value.metadata).value_or(json::Object()).members();
    const auto type = json::quoted(value.className);
    members.insert(members.end(),
                   {{"_node_type", type}, {"document_id", source}, {"doc_id", source}, {"ref_doc_id", source}});
    m_vectors.set(maps::filters, id, json::Object(std::move(members)).text());
}

void Draft::putVector(const StoredNode& stored, const NodeValue& value)
{
    const std::string id(stored.id);
    const bool isJson = stored.vectors == Vectors::Json;
    const FaissIndex shape{.tag = "IxF2",
                           .dimensions = static_cast<std::uint32_t>(stored.vector.size() / sizeof(float)),
                           .isInnerProduct = stored.vectors == Vectors::FlatInnerProduct};
    if (!m_keepsNodes && !isJson && !m_faiss)
        m_faiss = shape;
    // A store that is put back whole after a change of model keeps none of its vectors.
    if (m_faiss && !isJson && m_addedVectors.empty() && m_droppedLabels.size() == m_faiss->slots.size())
        std::tie(m_faiss->dimensions, m_faiss->isInnerProduct) = std::tie(shape.dimensions, shape.isInnerProduct);
    if (isJson ? m_faiss.has_value()
               : !m_faiss || m_faiss->dimensions != shape.dimensions || m_faiss->isInnerProduct != shape.isInnerProduct)
        return fail(Tr::tr("That version keeps its vectors in another way than the store. Export it, and add the "
                           "documents in the application"));
    if (!isJson)
        return m_addedVectors.push_back(stored.vector);
    m_vectors.set(maps::vectors, id, std::string(stored.vector));
    addVectorEntries(id, value);
    if (!stored.filter.empty())
        m_vectors.set(maps::filters, id, std::string(stored.filter));
}

/// A store that was built again has its one index under a new id.
std::vector<Index::Listed>& Draft::listOf(std::string_view id, Index::Kind kind,
                                          const std::set<std::string_view>& idsOfVersion)
{
    auto found = std::ranges::find(m_indexes, id, &Index::id);
    if (found == m_indexes.end() && std::ranges::count(m_indexes, kind, &Index::kind) == 1)
        found = std::ranges::find_if(
            m_indexes, [&](const Index& index) { return index.kind == kind && !idsOfVersion.contains(index.id); });
    if (found != m_indexes.end() && found->kind != kind)
        fail(Tr::tr("The index “%1” is of another kind now").arg(excerpt(id)));
    return m_added[found != m_indexes.end() ? &*found : &m_indexes.emplace_back(std::string(id), kind)];
}

void Draft::put(std::span<const StoredNode> nodes)
{
    std::set<std::string_view> idsOfVersion;
    for (const auto& stored : nodes) {
        for (const auto& index : stored.indexes)
            idsOfVersion.insert(index.first);
    }
    for (const auto& stored : nodes) {
        const std::string id(stored.id);
        const auto value = NodeValue::of(stored.node).value_or(NodeValue());
        m_putIds.insert(id);
        m_docstore.set(maps::nodes, id, std::string(stored.node));
        m_docstore.set(maps::hashes, id,
                       stored.hash.empty() ? hashEntry(refreshHash, value.source) : std::string(stored.hash));
        auto& source = m_sources[value.source];
        source.nodes.push_back(id);
        source.metadata = value.metadata;
        source.hash = stored.sourceHash;
        if (!stored.vector.empty())
            putVector(stored, value);
        const auto label = m_faiss ? std::to_string(m_faiss->slots.size() + m_addedVectors.size() - 1) : id;
        for (const auto& [index, kind] : stored.indexes) {
            // FAISS would give the number of a missing vector to the next node.
            if (kind == Index::Kind::List || !m_faiss || !stored.vector.empty())
                listOf(index, kind, idsOfVersion).push_back({kind == Index::Kind::List ? "" : label, id});
        }
    }
}

void Draft::renewDocstore()
{
    m_docstore.renew(true, {maps::nodes, maps::hashes, maps::sources});
    const Node* last = nullptr;
    for (const auto& node : m_scan.nodes) {
        if (node.stored == nullptr) {
            removeNode(node);
            continue;
        }
        last = &node;
        if (m_docstore.findOld(maps::hashes, node.id) == nullptr)
            m_docstore.set(maps::hashes, node.id, hashEntry(refreshHash, node.source));
        if (auto& source = m_sources[node.source]; source.metadata.empty()) {
            const auto value = valueOr(m_scan.valueOf(node));
            source = {.metadata = value.metadata,
                      .hash = hashEntry(value.sourceHash.empty() ? refreshHash : value.sourceHash)};
        }
    }
    // A source that has lost all its nodes must lose its hash too, or no refresh would add it.
    for (const auto map : {maps::hashes, maps::sources}) {
        for (const auto& entry : m_scan.docstore[map].entries) {
            if (m_scan.docstore[maps::nodes].find(entry.id) == nullptr)
                m_sources[entry.id];
        }
    }
    // With FAISS a refresh cannot replace a source.
    for (const auto& node : m_faiss ? std::span<const Node>() : m_scan.nodes) {
        if (node.stored == nullptr || (&node == last && m_scan.docstore[maps::nodes].member.end == 0))
            markForRefresh(node.source);
    }
}

void Draft::renewVectors()
{
    m_renewsFaiss = m_faiss.has_value();
    m_vectors.renew(true, {maps::vectors, maps::vectorSources, maps::filters});
    for (const auto& entry : m_scan.vectorMap().entries) {
        const auto* stored = m_scan.docstore[maps::nodes].find(entry.id);
        addVectorEntries(entry.id, NodeValue::of(valueOr(m_scan.docstore.valueOf(stored))).value_or(NodeValue()));
    }
}

void Draft::renewIndexes(const std::string& newId)
{
    m_indexFile.renew(true, {maps::indexes});
    std::vector<Index::Listed> listed;
    for (const auto& node : m_scan.nodes) {
        if (node.stored != nullptr && node.vector != nullptr && !node.vectorIndex)
            listed.push_back({node.id, node.id});
    }
    if (!listed.empty())
        m_added[&m_indexes.emplace_back(newId, Index::Kind::Vectors)] = std::move(listed);
}

void Draft::settleSource(const std::string& id, Source& source, std::vector<std::string> kept)
{
    const bool keepsAny = !kept.empty();
    std::ranges::move(source.nodes, std::back_inserter(kept));
    // A source that the docstore holds whole has that entry's hash.
    const bool isStored = m_docstore.findOld(maps::nodes, id) != nullptr && !m_leaving.contains(id);
    if (kept.empty()) {
        m_docstore.drop(maps::sources, id);
        if (!isStored && !m_putIds.contains(id))
            m_docstore.drop(maps::hashes, id);
        return;
    }
    if (m_marked.contains(id))
        m_docstore.set(maps::hashes, id, hashEntry(refreshHash));
    else if (!source.hash.empty() && (m_docstore.findOld(maps::hashes, id) == nullptr || !keepsAny))
        m_docstore.set(maps::hashes, id, source.hash);
    const auto old = valueOr(m_scan.docstore.valueOf(m_docstore.findOld(maps::sources, id)));
    const auto members = json::pythonObject(old);
    std::ranges::transform(kept, kept.begin(), json::quoted);
    if (!members)
        return m_docstore.set(maps::sources, id,
                              R"({"node_ids": )" + json::arrayOf(kept) + R"(, "metadata": )"
                                  + (source.metadata.empty() ? "{}" : source.metadata) + '}');
    const auto* name = members->has("doc_ids") ? "doc_ids" : "node_ids";
    if (!std::ranges::equal(json::array((*members)[name]).value_or(std::vector<std::string_view>()), kept))
        m_docstore.set(maps::sources, id, members->with(name, json::arrayOf(kept)));
}

void Draft::settleSources()
{
    std::unordered_map<std::string_view, std::vector<std::string>> kept;
    for (const auto& node : m_keepsNodes ? m_scan.nodes : std::span<const Node>()) {
        if (node.stored != nullptr && !m_leaving.contains(node.id) && m_sources.contains(node.source))
            kept[node.source].push_back(node.id);
    }
    m_sources.erase("");
    for (auto& [id, source] : m_sources)
        settleSource(id, source, std::move(kept[id]));
}

void Draft::settleIndexes()
{
    const std::vector dropped(m_droppedLabels.begin(), m_droppedLabels.end());
    std::vector<const Index*> emptied;
    bool isAnyLeft = false;
    for (const auto& index : m_indexes) {
        const auto& added = m_added[&index];
        // A node that is put back keeps its place in the order.
        std::unordered_map<std::string_view, const Index::Listed*> coming;
        for (const auto& entry : added)
            coming.emplace(entry.node, &entry);
        std::vector<Index::Listed> listed;
        for (const auto& entry : index.listed) {
            if (const auto again = coming.extract(entry.node))
                listed.push_back(*again.mapped());
            else if (!m_leaving.contains(entry.node))
                listed.push_back(entry);
        }
        std::ranges::copy_if(added, std::back_inserter(listed),
                             [&](const Index::Listed& entry) { return coming.contains(entry.node); });
        for (auto& entry :
             m_faiss&& index.kind == Index::Kind::Vectors ? std::span(listed) : std::span<Index::Listed>()) {
            const auto label = static_cast<std::int64_t>(json::count(entry.vector).value_or(0));
            entry.vector = std::to_string(label - (std::ranges::lower_bound(dropped, label) - dropped.begin()));
        }
        isAnyLeft = isAnyLeft || !listed.empty();
        if (listed.empty() && !index.listed.empty())
            emptied.push_back(&index);
        if (listed != index.listed)
            m_indexFile.set(maps::indexes, index.id, index.jsonWith(listed));
    }
    // Beside another index, an empty one would only keep the store from loading without an id.
    for (const auto* index : isAnyLeft ? emptied : std::vector<const Index*>())
        m_indexFile.drop(maps::indexes, index->id);
}

Splice Draft::faissContent()
{
    if (!m_faiss->isFlat())
        fail(Tr::tr("Bindery writes only flat indexes, and this one is of the kind “%1”").arg(excerpt(m_faiss->tag)));
    const auto lacksVector = [&](const Node& node) {
        return node.vectorIndex && !node.hasVector() && !m_leaving.contains(node.id);
    };
    if (m_keepsNodes && !m_addedVectors.empty() && std::ranges::any_of(m_scan.nodes, lacksVector))
        fail(Tr::tr("Some nodes have no vector, and would get those that are restored. Remove those nodes first"));
    if (m_keepsNodes && (m_scan.indexFile.damage || (m_scan.vectors.damage && !m_renewsFaiss)))
        fail(Tr::tr("Another file is damaged too, so the vectors cannot be numbered anew"));
    Splice content(m_scan.vectors.file);
    content.add(FaissIndex::flatHeader(m_faiss->dimensions,
                                       m_faiss->slots.size() - m_droppedLabels.size() + m_addedVectors.size(),
                                       m_faiss->isInnerProduct));
    for (const auto& slot : m_faiss->slots) {
        if (!m_droppedLabels.contains(slot.label))
            content.copy(slot.offset, m_scan.faiss->vectorBytes());
    }
    for (const auto vector : m_addedVectors)
        content.add(vector);
    return content;
}

Result<std::vector<NewFile>> Draft::files()
{
    settleSources();
    settleIndexes();
    std::vector<NewFile> files;
    const auto summary = Tr::tr("Every entry that the repair does not name keeps its bytes.");
    if (m_faiss && (m_renewsFaiss || !m_droppedLabels.empty() || !m_addedVectors.empty()))
        files.emplace_back(m_scan.vectors.path, faissContent(), summary);
    else if (!m_faiss && m_vectors.isChanged())
        files.emplace_back(m_scan.vectors.path, m_vectors.content(), summary);
    if (m_indexFile.isChanged())
        files.emplace_back(m_scan.indexFile.path, m_indexFile.content(), summary);
    if (m_docstore.isChanged())
        files.emplace_back(m_scan.docstore.path, m_docstore.content(), summary);
    if (m_error)
        return std::unexpected(*m_error);
    return files;
}

} // namespace bindery::llamaindex
