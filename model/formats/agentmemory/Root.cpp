#include "model/formats/agentmemory/Root.h"

#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Text.h"

#include <QDateTime>

namespace bindery::agentmemory {
namespace {

std::vector<std::string_view> knownKeys()
{
    std::vector<std::string_view> keys{bucketMetaKey, registryKey, "vectors:backfill", "legacy:sweep"};
    for (const auto kind : indexKinds) {
        const auto& names = namesOf(kind);
        keys.insert(keys.end(), {names.unshardedKey, names.manifestKey, names.ledgerKey});
    }
    return keys;
}

bool isSet(std::string_view value)
{
    return !value.empty() && value != "null";
}

void addStrings(std::string_view value, std::string& out)
{
    std::vector pending{value};
    while (!pending.empty()) {
        const auto text = pending.back();
        pending.pop_back();
        if (const auto string = json::string(text)) {
            out.append(*string).append("\n");
        } else if (const auto elements = json::array(text)) {
            pending.insert(pending.end(), elements->begin(), elements->end());
        } else if (const auto object = json::object(text)) {
            for (const auto& member : object->members()) {
                out.append(member.name).append("\n");
                pending.push_back(member.value);
            }
        }
    }
}

BucketMeta parseBucketMeta(std::string_view text)
{
    if (!isSet(text))
        return {};
    const auto object = json::object(text).value_or(json::Object());
    const auto version = json::count(object["v"]);
    if (version == 2U || version == 4U)
        return {BucketMeta::State::Variant};
    const auto buckets = json::count(object["bucketCount"]);
    const auto rows = json::count(object["count"]);
    if (version != 3U || !buckets || !rows)
        return {BucketMeta::State::Unknown};
    const auto saved =
        QDateTime::fromString(fromUtf8Lossy(json::string(object["savedAt"]).value_or("")), Qt::ISODateWithMs);
    return {BucketMeta::State::Valid, *buckets, *rows,
            saved.isValid() ? std::optional<std::int64_t>(saved.toMSecsSinceEpoch()) : std::nullopt};
}

} // namespace

std::string_view Root::unsharded(IndexKind kind) const
{
    const auto value = members[namesOf(kind).unshardedKey];
    return isSet(value) ? value : std::string_view();
}

Result<Root> parseRoot(std::string bytes)
{
    Root root{std::make_shared<const std::string>(std::move(bytes))};
    auto members = decodeScope(*root.bytes);
    BINDERY_TRY(members);
    root.members = std::move(*members);
    if (const auto* member = root.members.findUnknown(knownKeys()))
        root.unknownKey = member->name;
    for (const auto kind : indexKinds) {
        const auto text = root.members[namesOf(kind).manifestKey];
        root.manifests.at(static_cast<std::size_t>(kind)) = parseManifest(kind, text);
        addStrings(text, root.mentions);
        if (const auto ledger = root.members[namesOf(kind).ledgerKey]; isSet(ledger))
            root.ledgers.push_back(parseLedger(kind, ledger, root.manifest(kind)));
    }
    if (isSet(root.members[registryKey]))
        root.ledgers.push_back(parseRegistry(root.members[registryKey]));
    addStrings(root.members[bucketMetaKey], root.mentions);
    root.buckets = parseBucketMeta(root.members[bucketMetaKey]);
    if (root.buckets.state == BucketMeta::State::Unknown)
        root.unknownKey = bucketMetaKey;
    return root;
}

} // namespace bindery::agentmemory
