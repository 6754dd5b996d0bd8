#include "repair/formats/jsonrag/EditedStore.h"

#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/Records.h"
#include "model/io/Text.h"
#include "repair/formats/jsonrag/Edits.h"
#include "repair/formats/jsonrag/Frame.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

double creationOf(std::string_view document)
{
    return json::number(json::object(document).value_or(json::Object())[fieldName(Field::CreatedAt)]).value_or(0);
}

/// A store without records, and with the whole members of this one's root.
std::string emptied(const Contents* corrupt)
{
    std::string text = "{";
    const auto converted = corrupt != nullptr ? fromUtf16(corrupt->layout.bytes) : std::nullopt;
    const auto layout = converted ? readLayout(*converted) : Layout();
    const auto& source = corrupt == nullptr || converted ? layout : corrupt->layout;
    for (const auto& member : source.members) {
        if (!isListName(member.name) && isWholeIn(source, member) && !firstInvalidUtf8(member.value)
            && !firstInvalidUtf8(member.name))
            text.append(json::quoted(member.name)).append(":").append(member.value).append(",");
    }
    return text + R"("documents":[],"chunks":[]})";
}

/// A version has its chunks in the current shape.
std::string inShapeOf(const Contents& store, std::string_view chunk)
{
    if (!store.isLegacy)
        return std::string(chunk);
    const auto owner = json::object(chunk).value_or(json::Object())[fieldName(Field::DocumentId)];
    return withField(withField(chunk, Field::UploadId, owner), Field::DocumentId, "");
}

/// Records to add to a list, by the place of the record that they go before.
using Insertions = std::multimap<std::size_t, std::string>;

/// They join the text of the record that follows, so that every record keeps its place and the white space before it.
void insert(const Insertions& insertions, std::vector<RecordText>& list)
{
    list.emplace_back();
    for (auto next = insertions.begin(); next != insertions.end();) {
        const auto place = next->first;
        std::string text;
        for (; next != insertions.end() && next->first == place; ++next)
            text.append(text.empty() ? "" : ",").append(next->second);
        list[place] = list[place].empty() ? text : text + ',' + std::string(list[place].text());
    }
}

/// Where the writer would have a document that comes back, and its chunks.
class Places
{
public:
    explicit Places(const Contents& store)
        : m_firstChunks(store.documents.size() + 1, store.chunks.size())
    {
        for (const auto* document : store.documents) {
            m_byId.emplace(document->string(Field::Id), m_byId.size());
            const auto created = json::number((*document)[Field::CreatedAt]).value_or(0);
            m_latest.push_back(m_latest.empty() ? created : std::max(m_latest.back(), created));
        }
        for (auto place = store.documents.size(); place-- > 0;) {
            const auto chunks = store.chunksByOwner.find(store.documents[place]->string(Field::Id));
            m_firstChunks[place] =
                chunks == store.chunksByOwner.end() ? m_firstChunks[place + 1] : chunks->second.front();
        }
    }

    std::optional<std::size_t> find(const std::string& id) const
    {
        const auto found = m_byId.find(id);
        return found == m_byId.end() ? std::nullopt : std::optional(found->second);
    }
    /// Documents are in the order of their creation.
    std::size_t placeFor(double created) const
    {
        return static_cast<std::size_t>(std::ranges::upper_bound(m_latest, created) - m_latest.begin());
    }
    /// That of the document at this place, or of the next that has any.
    std::size_t firstChunkFrom(std::size_t place) const { return m_firstChunks[place]; }

private:
    std::map<std::string, std::size_t> m_byId;
    /// For each place, the latest creation up to it.
    std::vector<double> m_latest;
    std::vector<std::size_t> m_firstChunks;
};

std::string edited(const Contents& store, const RecordEdits& edits)
{
    const Places places(store);
    Lists lists(store);
    const auto clear = [&](const Record& record) {
        if (const auto place = places.find(record.id))
            lists.documents[*place].clear();
        for (const auto place : store.chunksOf(record.id))
            lists.chunks[place].clear();
    };
    std::ranges::for_each(edits.drops, clear);
    std::map<std::pair<double, std::string>, std::string_view> blobs;
    for (const auto& [record, replaced] : edits.puts) {
        clear(record);
        const std::string_view blob = record.stored;
        blobs.emplace(std::pair(creationOf(blob.substr(0, blob.find(recordSeparator))), record.id), blob);
    }
    Insertions documents;
    Insertions chunks;
    for (const auto& [order, blob] : blobs) {
        const auto records = split(blob, recordSeparator);
        const auto place = places.find(order.second).value_or(places.placeFor(order.first));
        documents.emplace(place, records.front());
        for (const auto chunk : std::span(records).subspan(1))
            chunks.emplace(places.firstChunkFrom(place), inShapeOf(store, chunk));
    }
    insert(documents, lists.documents);
    insert(chunks, lists.chunks);
    return rebuilt(store, lists);
}

} // namespace

std::string editedStore(const Contents* live, const RecordEdits& edits)
{
    if (live != nullptr && live->isValid())
        return edited(*live, edits);
    const auto empty = emptied(live);
    return edited(Contents(empty), edits);
}

} // namespace bindery::jsonrag
