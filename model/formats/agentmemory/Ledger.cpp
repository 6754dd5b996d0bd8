#include "model/formats/agentmemory/Ledger.h"

#include "model/codecs/JsonText.h"

namespace bindery::agentmemory {
namespace {

/// The name under which a ledger enters a manifest that had no id.
constexpr std::string_view unnamedGeneration = "pre-ledger";

bool belongsTo(const std::string& scope, IndexKind kind, const std::string& generation, const Manifest& manifest)
{
    const auto shard = parseShardScope(scope);
    if (!shard || shard->kind != kind)
        return false;
    if (generation != unnamedGeneration)
        return shard->generation == generation;
    // While the manifest has no id the ledger cannot find the live entry, and deletes nothing.
    return manifest.generation.empty() || !manifest.liveIds.contains(shard->generation);
}

std::string cleanEntry(Ledger& ledger, IndexKind kind, std::string_view text, const Manifest& manifest)
{
    const auto entry = json::object(text).value_or(json::Object());
    const auto generation = json::string(entry["generation"]).value_or("");
    const auto shards = json::array(entry["shards"]);
    ledger.generations.push_back(generation);
    // The worker keeps such an entry and skips it.
    if (!shards)
        return std::string(text);
    std::vector<std::string> kept;
    for (const auto item : *shards) {
        const auto shard = json::object(item).value_or(json::Object());
        const auto scope = json::string(shard["scope"]).value_or(std::string(item));
        const auto key = json::string(shard["key"]).value_or("");
        if (key == shardKey && belongsTo(scope, kind, generation, manifest))
            kept.emplace_back(item);
        else
            ledger.dangers.push_back(key == shardKey || key.empty() ? scope
                                                                    : std::string(scope).append(" / ").append(key));
    }
    return kept.size() == shards->size() ? std::string(text) : entry.with("shards", json::arrayOf(kept));
}

std::string cleanRegistryEntry(Ledger& ledger, const json::Member& member)
{
    const auto entry = json::object(member.value).value_or(json::Object());
    const auto type = json::string(entry["type"]);
    const auto scopes = json::array(entry["shardScopes"]);
    ledger.generations.push_back(member.name);
    if (!scopes || (type != "bm25" && type != "vector")) {
        ledger.isMalformed = true;
        return std::string(member.value);
    }
    std::vector<std::string> kept;
    for (const auto item : *scopes) {
        const auto scope = json::string(item).value_or(std::string(item));
        const auto shard = parseShardScope(scope);
        if (shard && (shard->kind == IndexKind::Bm25) == (type == "bm25") && shard->generation == member.name)
            kept.emplace_back(item);
        else
            ledger.dangers.push_back(scope);
    }
    return kept.size() == scopes->size() ? std::string(member.value) : entry.with("shardScopes", json::arrayOf(kept));
}

} // namespace

Ledger parseLedger(IndexKind kind, std::string_view text, const Manifest& manifest)
{
    Ledger ledger{namesOf(kind).ledgerKey, kind};
    const auto object = json::object(text).value_or(json::Object());
    const auto entries = json::array(object["generations"]);
    if (json::count(object["v"]) != 1U || !entries) {
        ledger.isMalformed = true;
        return ledger;
    }
    std::vector<std::string> cleaned;
    for (const auto entry : *entries)
        cleaned.push_back(cleanEntry(ledger, kind, entry, manifest));
    ledger.cleaned = object.with("generations", json::arrayOf(cleaned));
    return ledger;
}

Ledger parseRegistry(std::string_view text)
{
    Ledger ledger{registryKey};
    const auto object = json::object(text).value_or(json::Object());
    const auto entries = json::object(object["generations"]);
    if (json::count(object["v"]) != 1U || !entries) {
        ledger.isMalformed = true;
        return ledger;
    }
    std::string cleaned;
    for (const auto& member : entries->members())
        cleaned += (cleaned.empty() ? "" : ",") + json::quoted(member.name) + ':' + cleanRegistryEntry(ledger, member);
    ledger.cleaned = object.with("generations", '{' + cleaned + '}');
    return ledger;
}

} // namespace bindery::agentmemory
