#include "model/formats/agentmemory/Shards.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Text.h"

#include <simdjson.h>

#include <algorithm>
#include <utility>

namespace bindery::agentmemory {
namespace {

/// Counts the offsets in [from, size) that `matches`. The blocks have a fixed size so that compilers vectorise them.
template <typename Matches>
std::size_t countOffsets(std::size_t from, std::size_t size, const Matches& matches)
{
    constexpr std::size_t block = 64;
    std::size_t total = 0;
    for (; from + block <= size; from += block) {
        std::uint8_t count = 0;
        for (std::size_t at = 0; at < block; ++at)
            count = static_cast<std::uint8_t>(count + matches(from + at));
        total += count;
    }
    for (; from < size; ++from)
        total += matches(from);
    return total;
}

/// The inside of `{"data":"..."}`, if a payload has that form and no room for a second key: every key opens with a
/// quotation mark that follows no backslash.
std::optional<std::string_view> loneDataOf(std::string_view payload)
{
    constexpr std::string_view opening = R"({"data":")";
    constexpr std::string_view closing = R"("})";
    if (payload.size() < opening.size() + closing.size() || !payload.starts_with(opening)
        || !payload.ends_with(closing))
        return std::nullopt;
    const auto end = payload.size() - closing.size();
    const auto quotes = countOffsets(opening.size(), end, [bytes = payload.data()](std::size_t at) {
        return static_cast<std::uint8_t>(static_cast<unsigned>(bytes[at] == '"')
                                         & static_cast<unsigned>(bytes[at - 1] != '\\'));
    });
    return quotes == 0 ? std::optional(payload.substr(opening.size(), end - opening.size())) : std::nullopt;
}

class ShardReader
{
public:
    explicit ShardReader(ScopeReader files)
        : m_files(std::move(files))
    {
    }

    /// The view lasts until the next call.
    std::expected<std::string_view, ShardFault> read(const ShardSlot& shard)
    {
        const auto number = QString::number(shard.number);
        if (shard.file == nullptr)
            return std::unexpected(ShardFault{Tr::tr("shard %1 is missing").arg(number), "missing-shard"});
        if (shard.file->hasRival)
            return std::unexpected(ShardFault{Tr::tr("two files claim shard %1").arg(number), "unreadable", true});
        const auto bytes = m_files.read(*shard.file);
        if (!bytes)
            return std::unexpected(ShardFault{
                Tr::tr("shard %1 could not be read (%2)").arg(number, bytes.error().cause), "unreadable", true});
        const auto text = decode(*bytes);
        if (!text)
            return std::unexpected(
                ShardFault{Tr::tr("shard %1 is damaged (%2)").arg(number, text.error().cause), "damaged-shard"});
        return *text;
    }

private:
    Result<std::string_view> decode(std::string_view bytes)
    {
        // simdjson agrees with the engine on a lone string, and is several times as fast as the general way.
        simdjson::dom::object object;
        std::string_view text;
        const auto payload = unwrap(bytes);
        if (payload && payload->starts_with('{')
            && m_parser.parse(payload->data(), payload->size()).get(object) == simdjson::SUCCESS && object.size() == 1
            && object[shardKey].get(text) == simdjson::SUCCESS)
            return text;
        const auto rows = decodeScope(bytes);
        BINDERY_TRY(rows);
        auto data = json::string((*rows)[shardKey]);
        if (!data)
            return failure({}, Tr::tr("It holds no text"));
        m_text = std::move(*data);
        return m_text;
    }

    ScopeReader m_files;
    simdjson::dom::parser m_parser;
    std::string m_text;
};

void addStrandedIds(ShardReader& reader, std::span<const ShardSlot> shards, IndexContent& content,
                    const Progress& progress)
{
    IdFinder finder("\"", "");
    for (std::size_t at = 0; at < shards.size() && !progress.cancelled(); ++at) {
        if (const auto text = reader.read(shards[at]))
            finder.feed(*text);
        else
            finder.skip();
    }
    for (const auto& id : finder.ids())
        content.documents.push_back({id});
    content.sortDocuments();
}

/// The text of a shard that the engine rejects, as far as it goes. An index's text has no control characters, so the
/// engine has escaped nothing in it but quotation marks and backslashes.
std::string unescaped(std::string_view bytes)
{
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] == '\\' && at + 1 < bytes.size())
            ++at;
        text += bytes[at];
    }
    return text;
}

std::optional<std::size_t> firstDimensionIn(std::string_view escaped)
{
    constexpr std::size_t longestStart = 400;
    constexpr std::string_view opening = R"(\"embedding\":\")";
    const auto start = escaped.substr(0, longestStart).find(opening);
    if (!escaped.starts_with("[[") || start == std::string_view::npos)
        return std::nullopt;
    escaped.remove_prefix(start + opening.size());
    const auto end = escaped.find(R"(\")");
    return end == std::string_view::npos ? std::nullopt : dimensionOf(escaped.substr(0, end));
}

} // namespace

void setFaults(IndexContent& content, const std::vector<ShardFault>& faults)
{
    constexpr std::size_t mostNamed = 3;
    QStringList clauses;
    for (std::size_t at = 0; at < std::min(faults.size(), mostNamed); ++at)
        clauses << faults[at].problem;
    if (faults.size() > mostNamed)
        clauses << Tr::tr("%n more shard(s) fail", nullptr, plural(faults.size() - mostNamed));
    content.problem = clauses.join("; ");
    content.cause = faults.front().cause;
    content.isUncertain = std::ranges::any_of(faults, &ShardFault::isUncertain);
}

std::uint64_t utf16Length(std::string_view utf8)
{
    return countOffsets(0, utf8.size(), [bytes = utf8.data()](std::size_t at) {
        const auto byte = static_cast<std::uint8_t>(bytes[at]);
        return static_cast<std::uint8_t>(static_cast<int>((byte & 0xC0U) != 0x80U) + static_cast<int>(byte >= 0xF0U));
    });
}

std::vector<ShardSlot> slotsOf(const Manifest& manifest, const Listing& listing)
{
    std::vector<ShardSlot> shards;
    shards.reserve(manifest.shards.size());
    for (const auto& [name, chars] : manifest.shards)
        shards.push_back({name.number, listing.find(shardScope(name)), chars});
    return shards;
}

IndexContent readShards(ScopeReader scopes, IndexKind kind, std::span<const ShardSlot> shards, Depth depth,
                        Progress& progress)
{
    ShardReader files(std::move(scopes));
    std::vector<ShardFault> faults;
    std::vector<std::uint64_t> lengths;
    auto next = shards.begin();
    const auto readNext = [&]() -> std::optional<std::string_view> {
        if (next == shards.end() || progress.cancelled())
            return std::nullopt;
        const auto& shard = *next++;
        const auto text = files.read(shard);
        progress.advance();
        const auto length = lengths.emplace_back(text ? utf16Length(*text) : 0);
        if (!text)
            faults.push_back(text.error());
        else if (shard.chars.value_or(length) != length)
            faults.push_back({Tr::tr("shard %1 has %2 characters instead of %3")
                                  .arg(shard.number)
                                  .arg(length)
                                  .arg(shard.chars.value_or(0)),
                              "wrong-length"});
        return faults.empty() ? std::optional(*text) : std::nullopt;
    };
    JsonReader reader(readNext);
    auto content = parseIndexText(kind, reader, depth);
    while (next != shards.end() && !progress.cancelled())
        readNext();
    if (progress.cancelled())
        faults = {{Tr::tr("reading it was cancelled"), "cancelled", true}};
    content.lengths = std::move(lengths);
    if (!faults.empty())
        setFaults(content, faults);
    if (content.problem && !content.listsAllIds)
        addStrandedIds(files, shards, content, progress);
    return content;
}

IndexContent readUnsharded(IndexKind kind, std::string_view value, Depth depth)
{
    const auto text = json::string(value).value_or("");
    JsonReader reader(text);
    return parseIndexText(kind, reader, depth);
}

bool salvageShards(const ReadOnlyTree& tree, std::span<const ShardSlot> shards, const Progress& progress,
                   const std::function<void(std::string_view piece, bool continues)>& take)
{
    constexpr std::string_view opening = R"({"data":")";
    ShardReader reader{ScopeReader(tree)};
    bool wasRead = true;
    bool continues = false;
    for (std::size_t at = 0; at < shards.size() && !progress.cancelled(); ++at) {
        const auto text = reader.read(shards[at]);
        if (text) {
            take(*text, std::exchange(continues, true));
            continue;
        }
        const bool followsText = std::exchange(continues, false);
        if (shards[at].file == nullptr)
            continue;
        const auto bytes = readFile(tree, *shards[at].file);
        if (!bytes || text.error().isUncertain) {
            wasRead = false;
        } else if (const auto whole = rewrapped(*bytes)) {
            take(json::string(salvageRows(*whole)[shardKey]).value_or(""), followsText);
            continues = true;
        } else {
            const bool hasStart = bytes->starts_with(opening);
            take(unescaped(std::string_view(*bytes).substr(hasStart ? opening.size() : 0)), followsText && hasStart);
        }
    }
    return wasRead && !progress.cancelled();
}

std::optional<std::size_t> skimShard(BulkReader& reader, ScopeFile& file, IdFinder& finder)
{
    const auto bytes = readFile(reader, file);
    if (!bytes) {
        finder.skip();
        file.markFailed(ScopeFile::State::Unreadable, bytes.error());
        return std::nullopt;
    }
    file.hash = ContentHash::of(*bytes);
    file.state = ScopeFile::State::Loads;
    if (const auto text = loneDataOf(unwrap(*bytes).value_or(""))) {
        finder.feed(*text);
        return firstDimensionIn(*text);
    }
    finder.skip();
    finder.feed(*bytes);
    finder.skip();
    if (const auto rows = decodeScope(*bytes))
        file.hasOtherKeys = rows->findUnknown(std::array{shardKey}) != nullptr;
    else
        file.markRejected(*bytes, rows.error());
    return std::nullopt;
}

} // namespace bindery::agentmemory
