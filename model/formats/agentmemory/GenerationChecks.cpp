#include "model/Tr.h"
#include "model/formats/agentmemory/Checks.h"
#include "model/formats/agentmemory/Codes.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

Finding& reportGeneration(const Checking& checking, const ShardSet& generation, const FindingKind& kind,
                          QString message, QString remedy)
{
    auto& finding = checking.report(kind, Severity::Warning, generation.shards.front().file->name, std::move(message),
                                    std::move(remedy));
    finding.subject = generation.key();
    return finding;
}

void checkOrphan(const Checking& checking, const Index& index, const ShardSet& generation)
{
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    for (const auto& shard : generation.shards) {
        if (const auto reason = whyShardStays(*shard.file); !reason.isEmpty()) {
            checking.report(kinds::heldShard, Severity::Warning, shard.file->name,
                            Tr::tr("This file is named like a shard of the orphan %1, but is not reclaimed. %2")
                                .arg(escapedForDisplay(generation.id), reason),
                            Tr::tr("Look at it, and move it away yourself if nothing needs it."));
        } else {
            ++files;
            bytes += shard.file->status.size;
        }
    }
    if (files > 0)
        reportGeneration(checking, generation, kinds::orphan,
                         Tr::tr("No manifest names generation %1 of the %2. Its %n file(s) take %3 of disk, and as "
                                "much memory in the engine.",
                                nullptr, plural(files))
                             .arg(escapedForDisplay(generation.id), nounOf(generation.kind), sizeText(bytes)),
                         checking.scan.whyNoReclaim(index).isEmpty()
                             ? Tr::tr("Reclaim it.")
                             : Tr::tr("Keep it for now: it may still be needed."));
}

void checkOnlyVectors(const Checking& checking, const Index& index, const ShardSet& generation)
{
    const auto& vectors = generation.onlyVectors;
    const bool fits = index.takes(vectors.front().dimension);
    auto& finding = reportGeneration(
        checking, generation, kinds::onlyVectors,
        Tr::tr("Generation %1 holds the vectors of %n row(s) that the live vector index lacks, such as %2. Search by "
               "meaning does not find those rows, so this generation is not reclaimed.",
               nullptr, plural(vectors.size()))
            .arg(escapedForDisplay(generation.id), excerpt(vectors.front().id)),
        fits
            ? Tr::tr("Bring them back into the live index.")
            : Tr::tr("They have another size than the live vectors, so another model made them. Set them aside, unless "
                     "you may go back to that model."));
    finding.cause = fits ? "" : "other-size";
    finding.count = vectors.size();
}

void checkNewer(const Checking& checking, const ShardSet& generation)
{
    auto& finding = reportGeneration(
        checking, generation, kinds::newer,
        Tr::tr("Generation %1 of the %2 is newer than the live one: a save was cut short, or the clock "
               "moved. It is never reclaimed unasked.")
            .arg(escapedForDisplay(generation.id), nounOf(generation.kind)),
        Tr::tr("It is incomplete. It can be set aside once the live index is sound."));
    finding.cause = "incomplete";
    if (!generation.isGapless())
        return;
    const auto content = checking.scan.contentOf(generation, Depth::Ids, checking.progress);
    if (content->isUncertain) {
        finding.remedy = Tr::tr("Make each of its shards one plain, readable file, then scan again.");
        finding.cause = "unchecked";
    } else if (!content->problem) {
        finding.remedy = Tr::tr("It is complete. Make it the live one, or set it aside.");
        finding.cause = "complete";
    }
}

/// For a generation that is neither live nor an orphan, whose shards no other check speaks for.
void checkReadable(const Checking& checking, const ShardSet& generation)
{
    for (const auto& shard : generation.shards) {
        if (shard.file->state == ScopeFile::State::Unreadable)
            reportUnmeasured(checking, *shard.file);
    }
}

void checkUnclaimed(const Checking& checking, const Index& index)
{
    auto& finding = checking.report(
        kinds::unclaimed, Severity::Warning, index.generations.back().shards.front().file->name,
        Tr::tr("The %1 has %n generation(s) on disk and no manifest. That follows a reset, a lost manifest and some "
               "upgrades alike.",
               nullptr, plural(index.generations.size()))
            .arg(nounOf(index.kind)),
        checking.scan.wholeSpares(index, checking.progress).empty()
            ? Tr::tr("None is complete. Set them aside, or let agentmemory save a new index, after which they can be "
                     "reclaimed.")
            : Tr::tr(
                  "Make a complete one live. Or let agentmemory save a new index, after which they can be reclaimed."));
    finding.subject = namesOf(index.kind).id;
}

void checkDeletedMemories(const Checking& checking)
{
    std::set<std::string_view> deleted;
    for (const auto& index : checking.scan.indexes) {
        for (const auto& generation : index.generations) {
            for (const auto& id : generation.memoryIds) {
                if (checking.scan.isDeleted(id))
                    deleted.insert(id);
            }
        }
    }
    if (!deleted.empty())
        checking
            .report(kinds::deletedMemories, Severity::Info, {},
                    Tr::tr("Generations that are not live still hold the words or vectors of %n memory(ies) that were "
                           "deleted, such as %1.",
                           nullptr, plural(deleted.size()))
                        .arg(excerpt(*deleted.begin())),
                    Tr::tr("Reclaim those generations and free the space: what is only set aside still holds them."))
            .count = deleted.size();
}

} // namespace

void checkGenerations(const Checking& checking)
{
    for (const auto& index : checking.scan.indexes) {
        if (index.layout == Index::Layout::None && !index.generations.empty())
            checkUnclaimed(checking, index);
        for (const auto& generation : index.generations) {
            const bool isHeld = !generation.onlyVectors.empty() && index.isSound();
            if (isHeld)
                checkOnlyVectors(checking, index, generation);
            if (generation.role == GenerationRole::Orphan && !isHeld)
                checkOrphan(checking, index, generation);
            else if (generation.role != GenerationRole::Live)
                checkReadable(checking, generation);
            if (generation.role == GenerationRole::Newer)
                checkNewer(checking, generation);
        }
    }
    checkDeletedMemories(checking);
}

} // namespace bindery::agentmemory
