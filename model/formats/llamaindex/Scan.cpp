#include "model/formats/llamaindex/Scan.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/codecs/sqlite/Rows.h"

#include <algorithm>

namespace bindery::llamaindex {
namespace {

/// Opens the first of these that exists, and is named after the first if none does.
Result<> openAny(Scan& scan, const FileSource& files, MapFile& opened, std::initializer_list<std::string_view> paths)
{
    opened.path = *paths.begin();
    for (const auto path : paths) {
        const auto file = opened.file ? nullptr : scan.openFile(files, std::string(path));
        BINDERY_TRY(file);
        if (*file) {
            opened.path = path;
            opened.file = *file;
        }
    }
    return {};
}

Result<> readVectorFile(Scan& scan, Progress& progress)
{
    auto& vectors = scan.vectors;
    const auto start = vectors.file ? vectors.file->readStart(FaissIndex::tagSize) : std::string();
    BINDERY_TRY(start);
    // FAISS numbers its vectors, which shows in the index even if nothing is left of their file.
    const auto isNumbered = [](const Index& index) {
        return !index.listed.empty() && isDigits(index.listed.front().vector)
               && index.listed.front().vector != index.listed.front().node;
    };
    if (!vectors.file)
        return {};
    if (!FaissIndex::hasTag(*start) && (start->contains('{') || std::ranges::none_of(scan.indexes, isNumbered)))
        return vectors.read(vectors.file, progress);
    auto index = FaissIndex::read(*vectors.file);
    BINDERY_TRY(index);
    if (index->damage)
        vectors.damage = index->damage->cause;
    scan.faiss = std::move(*index);
    return {};
}

Result<> readFiles(Scan& scan, const FileSource& files, Progress& progress)
{
    BINDERY_TRY(openAny(scan, files, scan.docstore, {names::docstore, names::typeScriptDocstore}));
    BINDERY_TRY(openAny(scan, files, scan.indexFile, {names::indexes}));
    BINDERY_TRY(openAny(scan, files, scan.vectors, {names::vectors, names::oldVectors}));
    BINDERY_TRY(scan.indexFile.read(scan.indexFile.file, progress));
    if (!scan.docstore.file && scan.indexFile.has(maps::nodes))
        scan.docstore.path = names::typeScriptDocstore;
    BINDERY_TRY(scan.docstore.read(scan.docstore.file, progress));
    const auto indexMap = scan.isTypeScript() ? maps::nodes : maps::indexes;
    for (const auto* file : {&scan.docstore, &scan.indexFile}) {
        const auto isUsual = [&](const MapFile::Map& map) {
            const auto& name = map.member.id;
            return map.isObject
                   && (file == &scan.indexFile ? name == indexMap
                                               : name == maps::nodes || name == maps::hashes || name == maps::sources);
        };
        if (const auto odd = std::ranges::find_if_not(file->maps, isUsual); odd != file->maps.end() && !file->damage)
            return failure(file->path,
                           Tr::tr("It has the part “%1”, which Bindery does not know as LlamaIndex's")
                               .arg(excerpt(odd->member.id)),
                           ENOTSUP);
    }
    for (const auto& entry : scan.indexFile[indexMap].entries) {
        auto json = scan.indexFile.valueOf(&entry);
        BINDERY_TRY(json);
        scan.indexes.push_back(Index::of(entry.id, std::move(*json)));
    }
    for (const auto name : names::graphs) {
        const auto file = scan.openFile(files, std::string(name));
        BINDERY_TRY(file);
        if (*file)
            BINDERY_TRY(scan.graphs.emplace_back(std::string(name)).read(*file, progress));
    }
    return readVectorFile(scan, progress);
}

const FaissIndex::Slot* slotOf(const FaissIndex& index, const std::string& id)
{
    const auto label = json::count(id);
    const auto found = std::ranges::lower_bound(index.slots, static_cast<std::int64_t>(label.value_or(0)), std::less(),
                                                &FaissIndex::Slot::label);
    return label && found != index.slots.end() && std::cmp_equal(found->label, *label) ? &*found : nullptr;
}

/// Its floats or its JSON, and otherwise "".
Result<std::string> vectorBytesOf(const Scan& scan, const Node& node)
{
    if (node.slot != nullptr && node.slot->offset != 0)
        return scan.vectors.file->read(node.slot->offset, scan.faiss->vectorBytes());
    return scan.vectors.valueOf(node.vector);
}

Result<> readNodes(Scan& scan, Progress& progress)
{
    const auto& entries = scan.docstore[maps::nodes].entries;
    scan.nodes.resize(entries.size());
    return forEachRow(entries.size(), progress, [&](std::size_t row) -> Result<> {
        const auto json = scan.docstore.valueOf(&entries[row]);
        BINDERY_TRY(json);
        auto& node = scan.nodes[row] = {.id = entries[row].id, .vector = scan.vectorMap().find(entries[row].id)};
        if (auto value = NodeValue::of(*json))
            node = {.id = node.id,
                    .stored = &entries[row],
                    .source = std::move(value->source),
                    .leadsTo = std::move(value->leadsTo),
                    .isDocument = value->isDocument,
                    .vector = node.vector};
        return {};
    });
}

Result<> listNodes(Scan& scan)
{
    std::unordered_map<std::string, std::size_t> rows;
    for (const auto& node : scan.nodes)
        rows.emplace(node.id, rows.size());
    for (std::uint32_t place = 0; const auto& index : scan.indexes) {
        for (const auto& [vector, id] : index.listed) {
            const auto [found, isNew] = rows.try_emplace(id, scan.nodes.size());
            auto& node = isNew ? scan.nodes.emplace_back(id) : scan.nodes[found->second];
            if (node.indexes.empty() || node.indexes.back() != place)
                node.indexes.push_back(place);
            if (index.kind != Index::Kind::Vectors || (node.vectorIndex && node.hasVector()))
                continue;
            node.vectorIndex = place;
            node.vector = scan.vectorMap().find(vector);
            node.slot = scan.faiss ? slotOf(*scan.faiss, vector) : nullptr;
            const auto source =
                scan.vectors.valueOf(node.stored == nullptr ? scan.vectors[maps::vectorSources].find(vector) : nullptr);
            BINDERY_TRY(source);
            node.source = json::string(*source).value_or(node.source);
        }
        ++place;
    }
    // TypeScript keeps each source whole beside its nodes.
    std::erase_if(scan.nodes,
                  [&](const Node& node) { return scan.isTypeScript() && node.isDocument && node.indexes.empty(); });
    return {};
}

} // namespace

Result<std::shared_ptr<Scan>> Scan::of(const FileSource& files, Progress& progress)
{
    auto scan = std::make_shared<Scan>();
    BINDERY_TRY(readFiles(*scan, files, progress));
    BINDERY_TRY(readNodes(*scan, progress));
    BINDERY_TRY(listNodes(*scan));
    return scan;
}

Metric Scan::metric() const
{
    if (!faiss)
        return Metric::Cosine;
    return faiss->isInnerProduct ? Metric::InnerProduct : Metric::L2;
}

bool Scan::hasOtherIndex() const
{
    return std::ranges::count(indexes, Index::Kind::Other, &Index::kind) > 0;
}

Result<NodeValue> Scan::valueOf(const Node& node) const
{
    const auto json = docstore.valueOf(node.stored);
    BINDERY_TRY(json);
    return NodeValue::of(*json).value_or(NodeValue());
}

Result<Record> Scan::recordAt(std::size_t row) const
{
    const auto& node = nodes[row];
    if (node.stored == nullptr)
        return Record{.key = node.id, .id = node.id, .source = node.source};
    const auto value = valueOf(node);
    BINDERY_TRY(value);
    return value->record(node.id);
}

Result<Vector> Scan::vectorAt(std::size_t row) const
{
    const auto bytes = vectorBytesOf(*this, nodes[row]);
    BINDERY_TRY(bytes);
    return faiss ? vectorOf(*bytes) : vectorIn(*bytes);
}

Result<std::string> Scan::storedAt(std::size_t row) const
{
    using enum StoredNode::Vectors;
    const auto& node = nodes[row];
    const auto* slot = node.slot;
    const std::array parts{
        docstore.valueOf(node.stored), docstore.valueOf(docstore[maps::hashes].find(node.id)),
        docstore.valueOf(docstore[maps::hashes].find(node.source)), vectorBytesOf(*this, node),
        vectors.valueOf(node.vector != nullptr ? vectors[maps::filters].find(node.vector->id) : nullptr)};
    for (const auto& part : parts)
        BINDERY_TRY(part);
    StoredNode stored{node.id,   *parts[0], *parts[1], *parts[2],
                      *parts[3], *parts[4], Json,      isTypeScript() || hasOtherIndex()};
    if (faiss)
        stored.vectors = faiss->isInnerProduct ? FlatInnerProduct : FlatL2;
    if (slot != nullptr ? slot->offset == 0 : node.vectorIndex && !hasVectorFile())
        stored.vectors = Unread;
    for (const auto place : node.indexes)
        stored.indexes.emplace_back(indexes[place].id, indexes[place].kind);
    return stored.blob();
}

std::optional<Gap> Scan::gap() const
{
    for (const auto* file : {&docstore, &indexFile, &vectors}) {
        if (file->damage)
            return Gap{"", Error{0, file->path, *file->damage}.text(), file != &docstore};
    }
    return std::nullopt;
}

std::string StoredNode::blob() const
{
    auto bytes = sqlite::encodeRow({id, node, hash, sourceHash, Database::Blob{vector}, filter,
                                    static_cast<std::int64_t>(vectors), std::int64_t{isOnlyToRead ? 1 : 0}});
    for (const auto& [index, kind] : indexes)
        bytes += sqlite::encodeRow({index, static_cast<std::int64_t>(kind)});
    return bytes;
}

std::optional<StoredNode> StoredNode::of(std::string_view blob)
{
    constexpr std::size_t leadingValues = 8;
    const auto values = sqlite::decodeRow(blob).value_or(sqlite::Values());
    if (values.size() < leadingValues || values.size() % 2 != 0)
        return std::nullopt;
    const auto bytes = [&](std::size_t at) { return sqlite::bytesOf(values[at]); };
    StoredNode stored{bytes(0),
                      bytes(1),
                      bytes(2),
                      bytes(3),
                      bytes(4),
                      bytes(5),
                      static_cast<Vectors>(sqlite::integerOf(values[6])),
                      sqlite::integerOf(values[7]) != 0};
    for (auto at = leadingValues; at < values.size(); at += 2)
        stored.indexes.emplace_back(bytes(at), static_cast<Index::Kind>(sqlite::integerOf(values[at + 1])));
    return stored;
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

} // namespace bindery::llamaindex
