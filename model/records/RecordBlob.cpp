#include "model/records/RecordBlob.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"

namespace bindery {
namespace {

constexpr std::size_t leadingValues = 4;
constexpr std::size_t valuesOfChunk = 3;

void appendChunk(std::string& blob, const Chunk& chunk)
{
    sqlite::appendValue(blob, chunk.hasText ? sqlite::Value(chunk.text) : sqlite::Value());
    sqlite::appendValue(blob, Database::Blob{bytesOf(chunk.vector.decode())});
}

bool isNull(const sqlite::Value& value)
{
    return std::holds_alternative<std::monostate>(value);
}

Chunk chunkOf(const sqlite::Value& text, const sqlite::Value& vector)
{
    Chunk chunk{.text = std::string(sqlite::bytesOf(text)), .hasText = !isNull(text)};
    if (const auto bytes = sqlite::bytesOf(vector); !bytes.empty())
        chunk.vector = VectorRef([held = std::string(bytes)] { return vectorOf(held); });
    return chunk;
}

} // namespace

std::string blobOf(const Record& record)
{
    std::string blob;
    sqlite::appendValue(blob, record.id);
    appendChunk(blob, record.whole());
    sqlite::appendValue(blob, std::int64_t{record.isRescaled ? 1 : 0});
    for (const auto& [name, value] : record.fields)
        blob += sqlite::encodeRow({name, value.toJson()});
    const auto usual = Record::of({}, {}, {record.whole().text}, record.fields);
    if (!record.isSplit && record.title == usual.title && record.source == usual.source)
        return blob;
    blob += sqlite::encodeRow({sqlite::Value(), record.title, record.source, std::int64_t{record.isSplit ? 1 : 0}});
    for (const auto& chunk : record.isSplit ? std::span(record.chunks) : std::span<const Chunk>()) {
        sqlite::appendValue(blob, chunk.id);
        appendChunk(blob, chunk);
    }
    return blob;
}

Record recordOfBlob(std::string_view key, std::string_view blob)
{
    const auto decoded = sqlite::decodeRow(blob).value_or(sqlite::Values());
    if (decoded.size() < leadingValues)
        return {.key = std::string(key), .id = std::string(key), .problem = Tr::tr("Its copy is damaged")};
    Fields fields;
    auto rest = std::span(decoded).subspan(leadingValues);
    for (; rest.size() >= 2 && !isNull(rest[0]); rest = rest.subspan(2))
        fields.emplace(sqlite::bytesOf(rest[0]), FieldValue::fromJson(sqlite::bytesOf(rest[1])));
    const std::string id(sqlite::bytesOf(decoded[0]));
    const std::string collection(key == id ? "" : key.substr(0, key.find('/')));
    auto record = Record::of(collection, id, chunkOf(decoded[1], decoded[2]), std::move(fields));
    record.key = key;
    record.isRescaled = sqlite::integerOf(decoded[3]) != 0;
    if (rest.size() < leadingValues)
        return record;
    record.title = sqlite::bytesOf(rest[1]);
    record.source = sqlite::bytesOf(rest[2]);
    record.isSplit = sqlite::integerOf(rest[3]) != 0;
    if (record.isSplit)
        record.chunks.clear();
    for (rest = rest.subspan(leadingValues); rest.size() >= valuesOfChunk; rest = rest.subspan(valuesOfChunk))
        record.chunks.emplace_back(chunkOf(rest[1], rest[2])).id = sqlite::bytesOf(rest[0]);
    return record;
}

} // namespace bindery
