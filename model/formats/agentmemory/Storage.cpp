#include "model/Tr.h"
#include "model/formats/agentmemory/Checks.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

GenerationContent gapsOf(const ShardSet& generation)
{
    const auto missing =
        static_cast<std::size_t>(std::ranges::count(generation.shardSlots(), nullptr, &ShardSlot::file));
    if (missing == 0)
        return {.note = Tr::tr("Two files claim one of its shards.")};
    return {std::nullopt, false, Tr::tr("At least %n shard(s) are missing.", nullptr, plural(missing))};
}

/// Whether some decision rests on this generation being whole, so that the checks have parsed it already.
bool mattersNow(const Index& index, const ShardSet& generation)
{
    return generation.role == GenerationRole::Newer || index.isBroken() || index.layout == Index::Layout::None;
}

/// Whether all that is known of it without parsing it allows it to become the live one.
bool mayBeFit(const Index& index, const ShardSet& generation)
{
    const auto loads = [](const ShardSet::Shard& shard) { return shard.file->state == ScopeFile::State::Loads; };
    return generation.isGapless() && std::ranges::all_of(generation.shards, loads)
           && (!generation.dimension || index.takes(*generation.dimension));
}

Generation describe(const Checking& checking, const Index& index, const ShardSet& set)
{
    const auto& scan = checking.scan;
    const bool isLive = set.role == GenerationRole::Live;
    const bool isPartial = checking.inspection.isPartial();
    Generation generation{.id = set.id,
                          .group = labelOf(set.kind),
                          .role = set.role,
                          .files = set.shards.size(),
                          .bytes = set.bytes(),
                          .groupId = std::string(namesOf(set.kind).id)};
    if (set.time)
        generation.time = QDateTime::fromMSecsSinceEpoch(*set.time, Qt::UTC);
    for (const auto& shard : set.shards)
        generation.paths.push_back(shard.file->name);
    if (isLive && index.content)
        generation.content = summaryOf(*index.content);
    else if (!isLive && !set.isGapless())
        generation.content = gapsOf(set);
    else if (!isLive && !isPartial && (mattersNow(index, set) || !scan.root))
        generation.content = summaryOf(*scan.contentOf(set, Depth::Ids, checking.progress));
    else
        generation.awaitsMeasuring = !isLive;
    generation.promotable = !isLive && !isPartial && generation.content.complete != false && mayBeFit(index, set)
                            && scan.whyNoManifest(index).isEmpty();

    const auto deleted = static_cast<std::size_t>(
        std::ranges::count_if(set.memoryIds, [&](const std::string& id) { return scan.isDeleted(id); }));
    auto& note = generation.content.note;
    if (deleted > 0)
        note = QStringList{note, Tr::tr("Holds %n deleted memory(ies).", nullptr, plural(deleted))}.join(' ').trimmed();
    if (const auto count = set.onlyVectors.size(); count > 0 && index.isSound())
        note = QStringList{note, Tr::tr("Holds %n vector(s) that the live index lacks.", nullptr, plural(count))}
                   .join(' ')
                   .trimmed();
    return generation;
}

void add(StoragePart& part, const ScopeFile& file)
{
    ++part.files;
    part.bytes += file.status.size;
}

std::vector<StoragePart> partsOf(const Listing& listing)
{
    using Kind = StoragePart::Kind;
    StoragePart observations{Kind::UserData, Tr::tr("Observations")};
    StoragePart memories{Kind::UserData, Tr::tr("Memories")};
    StoragePart audit{Kind::UserData, Tr::tr("Audit log")};
    StoragePart graph{Kind::UserData, Tr::tr("Knowledge graph")};
    StoragePart others{Kind::UserData, Tr::tr("Sessions and other scopes")};
    StoragePart root{Kind::Index, Tr::tr("Root scope")};
    StoragePart buckets{Kind::Index, Tr::tr("Vector buckets")};
    StoragePart strays{Kind::Spare, Tr::tr("Files that the engine ignores")};
    for (const auto& file : listing.files) {
        if (file.scope == scopes::root)
            add(root, file);
        else if (file.scope == scopes::memories)
            add(memories, file);
        else if (file.scope.starts_with(scopes::observationsPrefix))
            add(observations, file);
        else if (file.scope.starts_with(scopes::auditPrefix))
            add(audit, file);
        else if (file.scope.starts_with(scopes::graphPrefix))
            add(graph, file);
        else if (!parseShardScope(file.scope))
            add(file.scope.starts_with(scopes::indexPrefix) ? buckets : others, file);
    }
    for (const auto& file : listing.strays) {
        if (file.status.kind == FileKind::Regular)
            add(strays, file);
    }
    std::vector parts{observations, memories, audit, graph, others, root, buckets, strays};
    for (const auto& file : listing.temporaries)
        parts.push_back(
            {Kind::Spare, Tr::tr("Unfinished write of %1").arg(excerpt(file.scope)), 1, file.status.size, {file.name}});
    return parts;
}

} // namespace

void describeStorage(const Checking& checking)
{
    for (const auto& index : checking.scan.indexes) {
        for (const auto& generation : index.generations)
            checking.inspection.generations.push_back(describe(checking, index, generation));
    }
    checking.inspection.storage = partsOf(checking.scan.listing);
}

} // namespace bindery::agentmemory
