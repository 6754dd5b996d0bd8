#include "model/formats/agentmemory/Manifest.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Text.h"

#include <expected>

namespace bindery::agentmemory {
namespace {

using ManifestState = Manifest::State;
using namespace std::string_view_literals;

/// The error is the manifest to report.
template <typename T>
using Parsed = std::expected<T, Manifest>;

std::unexpected<Manifest> invalid(QString problem, std::string_view cause = "load-check")
{
    return std::unexpected(Manifest{ManifestState::Invalid, std::move(problem), cause});
}

std::unexpected<Manifest> unknown(QString problem, std::string_view cause)
{
    return std::unexpected(Manifest{ManifestState::Unknown, std::move(problem), cause});
}

Parsed<void> checkFields(const json::Object& object, std::span<const std::string_view> known)
{
    if (const auto* member = object.findUnknown(known))
        return unknown(Tr::tr("it has the field “%1”").arg(excerpt(member->name)), "field");
    return {};
}

Parsed<Manifest::Shard> parseShard(IndexKind kind, std::string_view text)
{
    const auto entry = json::object(text).value_or(json::Object());
    const auto scope = json::string(entry["scope"]).value_or("");
    const auto key = json::string(entry["key"]).value_or("");
    const auto chars = json::count(entry["chars"]);
    if (scope.empty() || key.empty() || !chars)
        return invalid(Tr::tr("one of its shards lacks a scope, a key or a length"));
    if (!scope.starts_with(namesOf(kind).shardPrefix))
        return invalid(Tr::tr("it names “%1”, which is no part of this index").arg(excerpt(scope)), "foreign-scope");
    auto name = parseShardScope(scope);
    if (!name || key != shardKey)
        return unknown(
            Tr::tr("it names “%1” in “%2”, which is not how shards are named").arg(excerpt(key), excerpt(scope)),
            "shard-name");
    if (const auto fields = checkFields(entry, std::array{"scope"sv, "key"sv, "chars"sv}); !fields)
        return std::unexpected(fields.error());
    return Manifest::Shard{std::move(*name), *chars};
}

/// What a manifest and its `previous` have in common.
Parsed<Manifest> parseBody(IndexKind kind, const json::Object& object)
{
    Manifest manifest{.state = ManifestState::Valid, .generation = json::string(object["generation"]).value_or("")};
    if (object.has("generation") && manifest.generation.empty())
        return invalid(Tr::tr("its “generation” is %1, and not a name").arg(excerpt(object["generation"], 40)),
                       "generation");
    const auto entries = json::array(object["shards"]);
    if (!entries || entries->empty())
        return invalid(Tr::tr("it lists no shards"));
    auto left = json::count(object["chars"]);
    for (const auto text : *entries) {
        auto shard = parseShard(kind, text);
        if (!shard)
            return std::unexpected(shard.error());
        left = left && *left >= shard->chars ? std::optional(*left - shard->chars) : std::nullopt;
        manifest.liveIds.insert(shard->name.generation);
        manifest.shards.push_back(std::move(*shard));
    }
    if (left != 0U)
        return invalid(Tr::tr("the lengths of its shards do not add up to its total"));
    return manifest;
}

Parsed<Manifest> parseObject(IndexKind kind, const json::Object& object)
{
    const auto version = json::count(object["v"]);
    if (version == 2U && kind == IndexKind::Vectors && object.has("layout") && object.has("buckets"))
        return Manifest{ManifestState::Variant, Tr::tr("it keeps vectors in hashed buckets"), "hashed-buckets"};
    if (!object.has("v"))
        return invalid(Tr::tr("it has no version"));
    if (version != 1U)
        return unknown(Tr::tr("its version is %1").arg(excerpt(object["v"], 40)), "version");
    auto manifest = parseBody(kind, object);
    const auto fields = checkFields(object, std::array{"v"sv, "generation"sv, "shards"sv, "chars"sv, "previous"sv});
    if (!manifest || !fields)
        return std::unexpected(manifest ? fields.error() : manifest.error());
    if (!object.has("previous") || object["previous"] == "null")
        return manifest;

    const auto previous = json::object(object["previous"]).value_or(json::Object());
    const auto fallback = parseBody(kind, previous);
    if (!fallback || !checkFields(previous, std::array{"v"sv, "generation"sv, "shards"sv, "chars"sv}))
        return unknown(Tr::tr("its “previous” does not describe a generation of this index"), "field");
    manifest->fallbackIds = fallback->liveIds;
    manifest->fallbackIds.insert(fallback->generation);
    return manifest;
}

} // namespace

Manifest parseManifest(IndexKind kind, std::string_view text)
{
    if (text.empty() || text == "null")
        return {};
    const auto object = json::object(text);
    auto manifest = object ? parseObject(kind, *object) : invalid(Tr::tr("it is not a JSON object"));
    return manifest ? std::move(*manifest) : std::move(manifest.error());
}

std::string manifestText(IndexKind kind, const std::string& generation, std::span<const std::uint64_t> lengths)
{
    std::vector<std::string> shards;
    std::uint64_t total = 0;
    // The engine sorts the members of every nested object.
    for (const auto length : lengths) {
        const auto scope = shardScope({kind, generation, shards.size()});
        shards.push_back(R"({"chars":)" + std::to_string(length) + R"(,"key":"data","scope":)" + json::quoted(scope)
                         + '}');
        total += length;
    }
    return R"({"chars":)" + std::to_string(total) + R"(,"generation":)" + json::quoted(generation) + R"(,"shards":)"
           + json::arrayOf(shards) + R"(,"v":1})";
}

} // namespace bindery::agentmemory
