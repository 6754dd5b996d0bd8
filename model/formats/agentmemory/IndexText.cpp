#include "model/formats/agentmemory/IndexText.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/vectors/Vectors.h"

#include <openssl/evp.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>

namespace bindery::agentmemory {
namespace {

using Type = JsonReader::Type;

constexpr std::size_t longestId = 200;

bool expect(JsonReader& reader, Type type)
{
    const auto found = reader.peek();
    return found == type || (found == Type::Invalid ? reader.skipValue() && reader.reject() : reader.reject());
}

/// Reads `[[name, value], ...]`. `readValue` is given each name, and must consume its value.
template <typename ReadValue>
bool readPairs(JsonReader& reader, const ReadValue& readValue)
{
    std::string name;
    if (!reader.enterArray())
        return false;
    while (reader.nextElement()) {
        const auto first = reader.enterArray() && reader.nextElement() ? reader.readString() : std::nullopt;
        if (!first)
            return reader.reject();
        name = *first;
        if (!reader.nextElement() || !readValue(name) || reader.nextElement())
            return reader.reject();
    }
    return !reader.fault();
}

std::optional<ContentHash> hashTerms(JsonReader& reader)
{
    ContentHash sum;
    const bool whole = readPairs(reader, [&](std::string& term) {
        const auto count = reader.readNumber();
        const auto bytes = std::bit_cast<std::array<char, sizeof(double)>>(count.value_or(0));
        const auto hash = ContentHash::of(term.append(bytes.data(), bytes.size()));
        sum = {sum.high + hash.high, sum.low + hash.low};
        return count.has_value();
    });
    return whole ? std::optional(sum) : std::nullopt;
}

std::string spellTerms(JsonReader& reader)
{
    std::map<std::string, double> counts;
    readPairs(reader, [&](const std::string& term) { return (counts[term] = reader.readNumber().value_or(-1)) >= 0; });
    std::string text = "{";
    for (const auto& [term, count] : counts)
        text.append(text.size() > 1 ? "," : "")
            .append(json::quoted(term))
            .append(":")
            .append(QByteArray::number(count).constData());
    return text + '}';
}

void readBm25(JsonReader& reader, Depth depth, IndexContent& content)
{
    std::vector<IndexedDocument> words;
    const auto skipList = [&](const std::string&) { return expect(reader, Type::Array) && reader.skipValue(); };
    const auto readEntry = [&](const std::string& id) {
        content.documents.push_back({id});
        return expect(reader, Type::Object) && reader.skipValue();
    };
    const auto readTerms = [&](const std::string& id) {
        words.push_back(depth == Depth::Words ? IndexedDocument{id, hashTerms(reader)}
                                              : IndexedDocument{id, {}, spellTerms(reader)});
        return !reader.fault();
    };
    bool hasInverted = false;
    bool hasTerms = false;
    reader.enterObject();
    while (reader.nextMember()) {
        if (reader.name() == "entries")
            content.listsAllIds = readPairs(reader, readEntry);
        else if (reader.name() == "inverted")
            hasInverted = readPairs(reader, skipList);
        else if (reader.name() == "docTerms")
            hasTerms = depth != Depth::Ids ? readPairs(reader, readTerms) : readPairs(reader, skipList);
        else
            reader.skipValue();
    }
    if (!content.listsAllIds || !hasInverted || !hasTerms)
        reader.reject();
    content.sortDocuments();
    for (auto& document : words) {
        const auto found = std::ranges::lower_bound(content.documents, document.id, std::less(), &IndexedDocument::id);
        if (found != content.documents.end() && found->id == document.id)
            *found = std::move(document);
    }
}

void readVectors(JsonReader& reader, Depth depth, IndexContent& content)
{
    content.listsAllIds = readPairs(reader, [&](const std::string& id) {
        content.documents.push_back({id});
        std::optional<std::size_t> dimension;
        bool hasSession = false;
        reader.enterObject();
        while (reader.nextMember()) {
            if (reader.name() != "embedding") {
                hasSession = hasSession || (reader.name() == "sessionId" && reader.peek() == Type::String);
                reader.skipValue();
                continue;
            }
            const auto text = reader.readString().value_or("?");
            dimension = dimensionOf(text);
            content.documents.back().vector = traitsOfBase64(text);
            if (depth == Depth::Everything)
                content.documents.back().held = text;
        }
        // The worker passes over a vector without a session.
        if (dimension && !hasSession)
            content.documents.pop_back();
        else if (dimension)
            content.dimensions.insert(*dimension);
        return dimension.has_value();
    });
    content.sortDocuments();
}

} // namespace

bool IndexContent::holds(std::string_view id) const
{
    return std::ranges::binary_search(documents, id, std::less(), &IndexedDocument::id);
}

void IndexContent::sortDocuments()
{
    std::ranges::stable_sort(documents, std::less(), &IndexedDocument::id);
    const auto repeated = std::ranges::unique(documents, std::equal_to(), &IndexedDocument::id);
    documents.erase(repeated.begin(), repeated.end());
}

std::optional<std::size_t> dimensionOf(std::string_view base64)
{
    const std::size_t padding = base64.ends_with("==") ? 2 : static_cast<std::size_t>(base64.ends_with('='));
    if (base64.size() % 4 != 0)
        return std::nullopt;
    const auto bytes = (base64.size() / 4 * 3) - padding;
    return bytes % sizeof(float) == 0 ? std::optional(bytes / sizeof(float)) : std::nullopt;
}

VectorTraits traitsOfBase64(std::string_view base64)
{
    const auto size = dimensionOf(base64).value_or(0);
    // The decoder writes the padding too.
    Vector values(size + 1);
    const bool isDecoded =
        size > 0
        && EVP_DecodeBlock(reinterpret_cast<unsigned char*>(values.data()),
                           reinterpret_cast<const unsigned char*>(base64.begin()), static_cast<int>(base64.size()))
               > 0;
    return VectorTraits::of(std::span(values).first(isDecoded ? size : 0));
}

IndexContent parseIndexText(IndexKind kind, JsonReader& reader, Depth depth)
{
    IndexContent content;
    if (kind == IndexKind::Bm25)
        readBm25(reader, depth, content);
    else
        readVectors(reader, depth, content);
    reader.finish();
    if (const auto& fault = reader.fault()) {
        content.cause = "text";
        if (fault->kind == JsonFault::Kind::Cut)
            content.problem = Tr::tr("its text stops before its end");
        else if (fault->kind == JsonFault::Kind::Shape)
            content.problem = Tr::tr("its text is not that of an index, at byte %1").arg(fault->offset);
        else
            content.problem = Tr::tr("its text is not valid JSON at byte %1").arg(fault->offset);
    }
    return content;
}

IdFinder::IdFinder(std::string_view quote, std::string_view prefix)
    : m_quote(quote)
    , m_opening('[' + m_quote + std::string(prefix))
{
}

void IdFinder::feed(std::string_view piece)
{
    constexpr auto overlap = 2 * longestId;
    m_tail.append(piece.substr(0, overlap));
    search(m_tail);
    search(piece);
    if (piece.size() > overlap)
        m_tail = piece.substr(piece.size() - overlap);
    else
        m_tail.erase(0, m_tail.size() - std::min(m_tail.size(), overlap));
}

/// A document starts as `["id",{` among entries and vectors, and as `["id",[[` among terms. Nothing else does.
void IdFinder::search(std::string_view text)
{
    while (const auto* found =
               static_cast<const char*>(::memmem(text.data(), text.size(), m_opening.data(), m_opening.size()))) {
        text.remove_prefix(static_cast<std::size_t>(found - text.data()) + 1 + m_quote.size());
        const auto length = text.substr(0, longestId).find(m_quote);
        if (length == std::string_view::npos)
            continue;
        const auto rest = text.substr(length + m_quote.size());
        if (rest.starts_with(",{") || rest.starts_with(",[["))
            m_ids.emplace(text.substr(0, length));
    }
}

} // namespace bindery::agentmemory
