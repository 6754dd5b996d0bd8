#include "model/records/JsonLines.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Text.h"

namespace bindery {
namespace {

constexpr std::string_view defaultCollection = "default";
/// The lines have the members that Chroma's own `get` returns, and Chroma keeps a record's address in this field.
constexpr std::string_view uriField = "chroma:uri";

std::string embeddingOf(const Vector& vector)
{
    std::string numbers;
    for (const auto number : vector)
        numbers.append(numbers.empty() ? "[" : ",").append(json::realOf(number));
    return vector.empty() ? "null" : numbers + ']';
}

/// The members that all lines of a record share.
std::string sharedMembersOf(const Record& record)
{
    std::string uri = "null";
    std::map<std::string, std::string> metadata;
    for (const auto& [name, value] : record.fields)
        (name == uriField ? uri : metadata[name]) = value.toJson();
    return R"(,"uri":)" + uri + R"(,"metadata":)" + (metadata.empty() ? "null" : json::objectOf(metadata));
}

} // namespace

JsonLinesSink::JsonLinesSink(std::string collection, Sink output, std::set<std::string> keys)
    : m_wanted(std::move(collection))
    , m_output(std::move(output))
    , m_keys(std::move(keys))
{
}

bool JsonLinesSink::collection(const Collection& collection)
{
    const auto name = collection.name.empty() ? defaultCollection : std::string_view(collection.name);
    if (name != m_wanted)
        m_others << escapedForDisplay(name);
    m_isFound = m_isFound || name == m_wanted;
    return name == m_wanted;
}

Result<> JsonLinesSink::record(const Record& record)
{
    if (!m_keys.empty() && !m_keys.contains(record.key))
        return {};
    const auto shared = sharedMembersOf(record);
    // A document without chunks still has its fields.
    const auto chunks = record.chunks.empty() ? std::span(&record.whole(), 1) : std::span(record.chunks);
    for (const auto& chunk : chunks) {
        const auto vector = chunk.vector.decode();
        auto line = R"({"id":)" + json::quotedLossy(record.id);
        if (record.isSplit && !record.chunks.empty())
            line.append(R"(,"chunk":)")
                .append(std::to_string(&chunk - chunks.data()))
                .append(R"(,"chunkId":)")
                .append(json::quotedLossy(chunk.id));
        line.append(R"(,"document":)").append(chunk.hasText ? json::quotedLossy(chunk.text) : "null").append(shared);
        line.append(R"(,"embedding":)").append(embeddingOf(vector)).append("}\n");
        ++m_exported.lines;
        m_exported.withoutVector += vector.empty() ? 1U : 0U;
        BINDERY_TRY(m_output(line));
    }
    return {};
}

void JsonLinesSink::gap(Gap gap)
{
    const bool isElsewhere =
        m_wanted != defaultCollection && !gap.prefix.empty() && !gap.prefix.starts_with(recordKeyOf(m_wanted, {}));
    if (!gap.isOnlyVectors && !isElsewhere)
        m_exported.gaps << gap.reason;
}

void JsonLinesSink::leaveOut(const std::string& field)
{
    m_exported.withoutFields << escapedForDisplay(field);
}

Result<Exported> JsonLinesSink::finish() const
{
    if (m_isFound || (m_others.isEmpty() && m_wanted == defaultCollection))
        return m_exported;
    return failure({},
                   Tr::tr("There is no collection “%1”. The store has: %2")
                       .arg(excerpt(m_wanted), m_others.isEmpty() ? Tr::tr("None") : m_others.join(Tr::tr(", "))),
                   Error::Kind::BadRequest);
}

} // namespace bindery
