#include "model/Tr.h"
#include "model/formats/lance/Scan.h"
#include "model/records/RecordFormat.h"

#include <algorithm>
#include <ranges>

namespace bindery::lance {
namespace {

using Use = StoragePart::Kind;

template <typename Sized>
void count(const Entry& entry, Sized& into)
{
    into.files += entry.files();
    into.bytes += entry.bytes();
}

Generation generationOf(const Table& table, const Version& version)
{
    const bool isNewest = &version == &table.versions.back();
    Generation generation{.id = std::to_string(version.number()),
                          .group = escapedForDisplay(table.name),
                          .role = isNewest ? GenerationRole::Live : GenerationRole::Old,
                          .groupId = groupIdOf(table),
                          .time = version.time,
                          .paths = {version.name.pathIn(table.path)},
                          .promotable = !isNewest && version.isWhole(),
                          .isVersion = !version.problem,
                          .tags = version.tags};
    auto& [rows, isComplete, note] = generation.content;
    if (!version.problem || version.isTorn())
        isComplete = version.isWhole();
    if (version.problem)
        note = Tr::tr("Its manifest cannot be read. %1.").arg(version.problem->cause);
    else
        rows = version.rows;
    if (version.lacksRows)
        note = Tr::tr("A file with some of its rows or deletions is missing or damaged.");
    else if (version.lacksIndex)
        note = Tr::tr("One of its indices is missing or damaged.");
    return generation;
}

/// The place of the only version that names an entry.
std::optional<std::size_t> onlyHolderOf(const Entry& entry)
{
    const auto first = entry.holders.front().first;
    const bool isAlone =
        std::ranges::all_of(entry.holders, [&](Run run) { return run.first == first && run.end == first + 1; });
    return isAlone ? std::optional<std::size_t>(first) : std::nullopt;
}

/// Each file counts once: for the live version, for the only old one that has it, or for no generation.
void describeTable(const Table& table, StoragePart& others, Inspection& inspection)
{
    const auto name = excerpt(table.name);
    std::vector<Generation> generations;
    std::ranges::transform(table.versions, std::back_inserter(generations),
                           std::bind_front(generationOf, std::cref(table)));
    const VersionSet live(table.versions, [&](const Version& version) { return &version == &table.versions.back(); });
    StoragePart rows{Use::UserData, Tr::tr("Rows of %1").arg(name)};
    StoragePart indices{Use::Index, Tr::tr("Indices of %1").arg(name)};
    StoragePart shared{Use::OldVersions, Tr::tr("Shared by old versions of %1").arg(name)};
    StoragePart unnamed{Use::Spare, Tr::tr("In no version of %1").arg(name)};
    for (const auto& [inner, entry] : table.entries) {
        if (entry.kind == Entry::Kind::Other) {
            count(entry, others);
        } else if (entry.holders.empty()) {
            count(entry, unnamed);
            unnamed.paths.push_back(table.pathOf(inner));
        } else if (live.holds(entry)) {
            count(entry, generations.back());
            count(entry, entry.kind == Entry::Kind::Index ? indices : rows);
        } else if (const auto holder = onlyHolderOf(entry)) {
            count(entry, generations[*holder]);
            if (entry.kind != Entry::Kind::Manifest && entry.status)
                generations[*holder].paths.push_back(table.pathOf(inner));
        } else {
            count(entry, shared);
        }
    }
    const auto hasFiles = [](const StoragePart& part) { return part.files > 0; };
    if (!generations.empty())
        std::ranges::copy_if(std::array{rows, indices}, std::back_inserter(generations.back().parts), hasFiles);
    std::ranges::copy_if(std::array{shared, unnamed}, std::back_inserter(inspection.storage), hasFiles);
    std::ranges::move(std::views::reverse(generations), std::back_inserter(inspection.generations));
}

bool hasLiveIndex(const Table& table)
{
    const VersionSet live(table.versions, [&](const Version& version) { return &version == &table.versions.back(); });
    return std::ranges::any_of(std::views::values(table.entries), [&](const Entry& entry) {
        return entry.kind == Entry::Kind::Index && live.holds(entry);
    });
}

} // namespace

void describe(const Scan& scan, Inspection& inspection)
{
    StoragePart others{Use::UserData, Tr::tr("Tags, branches and other files")};
    inspection.folders = {""};
    for (const auto& table : scan.tables) {
        describeTable(table, others, inspection);
        inspection.extraDocuments.emplace_back(collectionDocument(table.name)).hasUnreadIndex = hasLiveIndex(table);
        inspection.folders.push_back(table.pathOf(folders::versions));
    }
    if (others.files > 0)
        inspection.storage.push_back(others);
    inspection.statistics = {
        {.id = "tables", .label = Tr::tr("Tables"), .value = scan.tables.size(), .isCount = true},
        {.id = "versions", .label = Tr::tr("Versions"), .value = inspection.generations.size(), .isCount = true}};
}

} // namespace bindery::lance
