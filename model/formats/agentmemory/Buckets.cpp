#include "model/formats/agentmemory/Buckets.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Shards.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Text.h"

#include <algorithm>
#include <map>

namespace bindery::agentmemory {
namespace {

std::optional<std::uint64_t> numberOfBucket(const ScopeFile& file)
{
    if (!file.scope.starts_with(scopes::bucketPrefix))
        return std::nullopt;
    const std::uint64_t number = fromUtf8Lossy(file.scope.substr(scopes::bucketPrefix.size())).toUInt();
    return file.scope == bucketScope(number) ? std::optional(number) : std::nullopt;
}

/// The rows of a scope, which point into the reader's buffer. An absent file has none.
std::expected<json::Object, ShardFault> readRows(ScopeReader& reader, const ScopeFile* file)
{
    if (file == nullptr)
        return json::Object();
    const auto bytes = reader.read(*file);
    if (!bytes || file->hasRival)
        return std::unexpected(
            ShardFault{Tr::tr("“%1” could not be read").arg(escapedForDisplay(file->scope)), "unreadable", true});
    auto rows = decodeScope(*bytes);
    if (!rows)
        return std::unexpected(
            ShardFault{Tr::tr("“%1” is damaged").arg(escapedForDisplay(file->scope)), "damaged-bucket"});
    return std::move(*rows);
}

void applyPending(const json::Object& pending, IndexContent& content)
{
    std::multimap<double, json::Object> changes;
    for (const auto& row : pending.members()) {
        if (auto change = json::object(row.value))
            changes.emplace(json::number((*change)["q"]).value_or(0), std::move(*change));
    }
    // The latest vector of each id in base64, which is unset for a removal.
    std::map<std::string, std::optional<std::string>> latest;
    for (const auto& [order, change] : changes) {
        if (change.has("c") && !change.has("id")) {
            content.documents.clear();
            latest.clear();
        } else if (const auto id = json::string(change["id"]); id && (change.has("t") || change.has("e"))) {
            latest[*id] = change.has("t") ? std::nullopt : std::optional(json::string(change["e"]).value_or(""));
        }
    }
    std::erase_if(content.documents, [&](const IndexedDocument& document) { return latest.contains(document.id); });
    for (const auto& [id, vector] : latest) {
        if (vector)
            content.documents.push_back({id, {}, *vector});
    }
    content.sortDocuments();
}

struct BucketContent {
    IndexContent content;
    /// Before the pending changes.
    std::uint64_t rows = 0;
    /// A row has members that version 3 of the layout does not.
    bool isVariant = false;
};

void addBucket(const json::Object& rows, Depth depth, BucketContent& read)
{
    constexpr std::array<std::string_view, 3> known{"id", "s", "e"};
    for (const auto& row : rows.members()) {
        const auto fields = json::object(row.value).value_or(json::Object());
        read.isVariant = read.isVariant || fields.findUnknown(known) != nullptr;
        const auto vector = json::string(fields["e"]).value_or("?");
        if (const auto dimension = dimensionOf(vector)) {
            read.content.documents.push_back(
                {row.name, {}, depth == Depth::Everything ? vector : "", traitsOfBase64(vector)});
            read.content.dimensions.insert(*dimension);
        }
    }
}

BucketContent readCounted(ScopeReader& reader, const Listing& listing, const BucketMeta& meta, Depth depth,
                          Progress& progress)
{
    BucketContent read;
    auto& content = read.content;
    std::vector<ShardFault> faults;
    // The listing bounds the work, where the store's own count of buckets would not.
    for (const auto& file : listing.files) {
        if (numberOfBucket(file).value_or(meta.buckets) >= meta.buckets || progress.cancelled())
            continue;
        if (const auto rows = readRows(reader, &file))
            addBucket(*rows, depth, read);
        else
            faults.push_back(rows.error());
    }
    content.sortDocuments();
    read.rows = content.documents.size();
    // A stop between the buckets and their count leaves more rows than it says, which the worker does not mind.
    if (faults.empty() && read.rows < meta.rows)
        faults.push_back(
            {Tr::tr("its buckets hold %1 vectors instead of %2").arg(read.rows).arg(meta.rows), "bucket-count"});
    // Any vector may have been added or removed there, so without it nobody knows which rows have one.
    if (const auto pending = readRows(reader, listing.find(scopes::pendingVectors)))
        applyPending(*pending, content);
    else
        faults.push_back(
            {pending.error().problem, pending.error().isUncertain ? "unreadable" : "damaged-pending", true});
    if (progress.cancelled())
        faults = {{Tr::tr("reading it was cancelled"), "cancelled", true}};
    if (!faults.empty())
        setFaults(content, faults);
    content.listsAllIds = faults.empty();
    return read;
}

} // namespace

IndexContent readBuckets(ScopeReader reader, const Listing& listing, const BucketMeta& meta, Depth depth,
                         Progress& progress)
{
    return readCounted(reader, listing, meta, depth, progress).content;
}

std::optional<BucketSurvey> surveyUncountedBuckets(const ReadOnlyTree& tree, const Listing& listing,
                                                   const BucketMeta& meta, Progress& progress)
{
    BucketSurvey survey;
    for (const auto& file : listing.files) {
        const auto number = numberOfBucket(file);
        if (!number || *number < meta.buckets)
            continue;
        survey.buckets = std::max(survey.buckets, *number + 1);
        if (survey.firstUncounted == nullptr)
            survey.firstUncounted = &file;
    }
    if (survey.firstUncounted == nullptr)
        return std::nullopt;
    const auto loaded = readBuckets(ScopeReader(tree), listing, meta, Depth::Ids, progress);
    ScopeReader reader(tree);
    const auto all = readCounted(reader, listing, {.buckets = survey.buckets}, Depth::Ids, progress);
    survey.rows = all.rows;
    survey.problem = all.isVariant ? Tr::tr("their rows have a form that Bindery does not know") : all.content.problem;
    for (const auto& document : all.content.documents) {
        if (!loaded.holds(document.id))
            survey.unloadedIds.push_back(document.id);
    }
    return survey;
}

} // namespace bindery::agentmemory
