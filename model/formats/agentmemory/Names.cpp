#include "model/formats/agentmemory/Names.h"

#include "model/Tr.h"
#include "model/io/Text.h"

#include <algorithm>
#include <charconv>

namespace bindery::agentmemory {
namespace {

constexpr std::size_t shardDigits = 5;
constexpr std::string_view lowerHex = "0123456789abcdef";

bool consistsOf(std::string_view text, std::string_view characters)
{
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

std::string padded(std::size_t number, std::size_t width)
{
    const auto digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

} // namespace

const IndexNames& namesOf(IndexKind kind)
{
    static constexpr IndexNames bm25{"bm25", "data", "data:manifest", "data:manifest:gc", "mem:index:bm25:bm25:"};
    static constexpr IndexNames vectors{"vectors", "vectors", "vectors:manifest", "vectors:manifest:gc",
                                        "mem:index:bm25:vectors:"};
    return kind == IndexKind::Bm25 ? bm25 : vectors;
}

QString labelOf(IndexKind kind)
{
    return kind == IndexKind::Bm25 ? Tr::tr("BM25") : Tr::tr("Vectors");
}

QString nounOf(IndexKind kind)
{
    return kind == IndexKind::Bm25 ? Tr::tr("BM25 index") : Tr::tr("vector index");
}

std::string fileNameOf(std::string_view scope)
{
    const auto bytes = QByteArray(scope.data(), static_cast<qsizetype>(scope.size()));
    return bytes.toPercentEncoding({}, "~").toStdString().append(scopeSuffix);
}

std::optional<std::string> scopeOfFile(std::string_view name)
{
    if (!name.ends_with(scopeSuffix) || name == scopeSuffix || firstInvalidUtf8(name))
        return std::nullopt;
    name.remove_suffix(scopeSuffix.size());
    for (auto at = name.find('%'); at != std::string_view::npos; at = name.find('%', at + 1)) {
        if (name.size() - at < 3 || !consistsOf(name.substr(at + 1, 2), "0123456789abcdefABCDEF"))
            return std::nullopt;
    }
    auto scope = percentDecoded(name);
    return firstInvalidUtf8(scope) ? std::nullopt : std::optional(std::move(scope));
}

bool holdsUserData(std::string_view scope)
{
    return scope != scopes::health && !scope.starts_with(scopes::auditPrefix)
           && !scope.starts_with(scopes::indexPrefix);
}

bool provesUpgrade(std::string_view scope)
{
    return scope.starts_with("mem:idx:") || scope.starts_with("mem:capture:") || scope == "mem:audit:months";
}

std::optional<ShardName> parseShardScope(std::string_view scope)
{
    for (const auto kind : indexKinds) {
        const auto prefix = namesOf(kind).shardPrefix;
        if (!scope.starts_with(prefix))
            continue;
        const auto parts = split(scope.substr(prefix.size()), ':');
        if (parts.size() == 2 && !parts[0].empty() && parts[1].size() == shardDigits && isDigits(parts[1]))
            return ShardName{kind, std::string(parts[0]), std::stoul(std::string(parts[1]))};
    }
    return std::nullopt;
}

std::string shardScope(const ShardName& name)
{
    return std::string(namesOf(name.kind).shardPrefix) + name.generation + ':' + padded(name.number, shardDigits);
}

std::string bucketScope(std::size_t number)
{
    return std::string(scopes::bucketPrefix) + padded(number, 4);
}

std::optional<std::int64_t> timeOfGeneration(std::string_view id)
{
    const bool isReleased = id.starts_with("idx_");
    const auto parts = isReleased ? split(id.substr(4), '_') : split(id, '-');
    if (parts.size() != 2 || parts[1].size() != (isReleased ? 12U : 32U) || !consistsOf(parts[1], lowerHex)
        || !consistsOf(parts[0], "0123456789abcdefghijklmnopqrstuvwxyz"))
        return std::nullopt;
    std::int64_t time = 0;
    const auto digits = parts[0];
    const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), time, 36);
    return parsed.ec == std::errc() ? std::optional(time) : std::nullopt;
}

} // namespace bindery::agentmemory
