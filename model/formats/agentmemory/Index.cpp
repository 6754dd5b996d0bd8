#include "model/formats/agentmemory/Index.h"

#include "model/Tr.h"

#include <algorithm>
#include <limits>
#include <map>

namespace bindery::agentmemory {
namespace {

using Layout = Index::Layout;

Layout layoutOf(IndexKind kind, const Root* root)
{
    if (root == nullptr)
        return Layout::Unknown;
    if (const auto state = root->manifest(kind).state; state != Manifest::State::Absent)
        return state == Manifest::State::Valid ? Layout::Shards : Layout::Unknown;
    if (!root->unsharded(kind).empty())
        return Layout::Unsharded;
    if (root->buckets.state == BucketMeta::State::Absent)
        return Layout::None;
    return root->buckets.state == BucketMeta::State::Valid ? Layout::Buckets : Layout::Unknown;
}

/// The time up to which a generation that nothing names was superseded. Without one, nothing was.
std::optional<std::int64_t> supersededUntil(const Index& index, const Root& root)
{
    constexpr auto always = std::numeric_limits<std::int64_t>::max();
    if (root.unknownKey)
        return std::nullopt;
    if (index.layout == Layout::Shards) {
        // An id without a time sorts first, and so decides.
        std::optional<std::int64_t> earliest = always;
        for (const auto& id : root.manifest(index.kind).liveIds)
            earliest = std::min(earliest, timeOfGeneration(id));
        return earliest;
    }
    if (!index.isSound())
        return std::nullopt;
    return index.layout == Layout::Buckets ? root.buckets.savedAt.value_or(always) : always;
}

} // namespace

std::string ShardSet::key() const
{
    return std::string(namesOf(kind).id) + ':' + id;
}

std::uint64_t ShardSet::bytes() const
{
    std::uint64_t total = 0;
    for (const auto& shard : shards)
        total += shard.file->status.size;
    return total;
}

bool ShardSet::isGapless() const
{
    std::size_t expected = 0;
    return !shards.empty()
           && std::ranges::all_of(shards, [&](const Shard& shard) { return shard.number == expected++; });
}

std::vector<ShardSlot> ShardSet::shardSlots() const
{
    std::vector<ShardSlot> all;
    for (const auto& [number, file] : shards) {
        while (all.size() < number)
            all.push_back({all.size()});
        if (all.size() == number)
            all.push_back({number, file});
    }
    return all;
}

bool Index::hasUnreadSpare() const
{
    const auto isUnread = [](const ShardSet::Shard& shard) {
        return shard.file->state == ScopeFile::State::Unreadable;
    };
    return std::ranges::any_of(generations, [&](const ShardSet& generation) {
        return generation.role != GenerationRole::Live && generation.isGapless()
               && std::ranges::any_of(generation.shards, isUnread);
    });
}

bool Index::takes(std::size_t dimension) const
{
    return !content || content->dimensions.empty() || content->dimensions.contains(dimension);
}

Index outlineIndex(IndexKind kind, const Root* root, Listing& listing)
{
    Index index{kind, layoutOf(kind, root)};
    std::map<std::string, std::vector<ShardSet::Shard>> shards;
    for (auto& file : listing.files) {
        if (const auto name = parseShardScope(file.scope); name && name->kind == kind)
            shards[name->generation].push_back({name->number, &file});
    }
    // A live generation is listed even if nothing is left of it.
    if (index.layout == Layout::Shards) {
        for (const auto& id : root->manifest(kind).liveIds)
            shards.try_emplace(id);
    }
    for (auto& [id, files] : shards)
        index.generations.push_back({kind, id, timeOfGeneration(id), GenerationRole::Undetermined, std::move(files)});
    std::ranges::stable_sort(index.generations, std::less(), &ShardSet::time);
    return index;
}

void detectRetirement(Index& words, const Index& vectors, const Listing& listing)
{
    // An upgrade keeps the manifest of the vectors, so its absence points to a lost root scope.
    const bool hasLostVectors = vectors.layout == Layout::None && !vectors.generations.empty();
    if (words.layout != Layout::None || hasLostVectors
        || std::ranges::none_of(listing.files, provesUpgrade, &ScopeFile::scope))
        return;
    words.layout = Layout::Retired;
    words.content = std::make_shared<IndexContent>();
}

void assignRoles(Index& index, const Root& root, std::string_view mentions)
{
    const auto& manifest = root.manifest(index.kind);
    const auto until = supersededUntil(index, root);
    for (auto& generation : index.generations) {
        const auto& id = generation.id;
        const bool isDated = until && generation.time;
        if (manifest.liveIds.contains(id))
            generation.role = GenerationRole::Live;
        else if (manifest.fallbackIds.contains(id))
            generation.role = GenerationRole::Fallback;
        else if (isDated && generation.time > until)
            generation.role = GenerationRole::Newer;
        else if (isDated && !root.mentions.contains(id) && !mentions.contains(id))
            generation.role = GenerationRole::Orphan;
        else
            generation.role = GenerationRole::Undetermined;
    }
}

QString whyShardStays(const ScopeFile& file)
{
    if (file.state == ScopeFile::State::Unread)
        return Tr::tr("It was not read.");
    if (file.state == ScopeFile::State::Unreadable)
        return Tr::tr("%1.").arg(file.problem);
    if (file.hasRival)
        return Tr::tr("Another file claims the same scope.");
    if (!file.hasCanonicalName())
        return Tr::tr("Its name is not spelt as the engine spells it, so something else made it.");
    return file.hasOtherKeys ? Tr::tr("It holds more than a piece of an index.") : QString();
}

} // namespace bindery::agentmemory
