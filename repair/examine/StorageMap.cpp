#include "repair/examine/StorageMap.h"

#include "model/Tr.h"
#include "model/io/Text.h"

#include <unordered_map>

namespace bindery {
namespace {

using Sizes = std::unordered_map<std::string_view, const Offer::Reclaim*>;

Share shareOf(const StoragePart& part)
{
    if (part.kind == StoragePart::Kind::OldVersions)
        return Share::OldVersions;
    return part.kind == StoragePart::Kind::UserData ? Share::UserData : Share::LiveIndex;
}

/// Adds a tile that the owner does not use, split by what the safe repairs would set aside.
void addSpare(StorageMap& map, Tile tile, const std::vector<std::string>& paths, const Sizes& setAside)
{
    Tile reclaimable{tile.key, tile.label, Share::Reclaimable, 0, 0, tile.generation};
    for (const auto& path : paths) {
        if (const auto found = setAside.find(path); found != setAside.end()) {
            reclaimable.files += found->second->files;
            reclaimable.bytes += found->second->bytes;
        }
    }
    tile.files -= std::min(tile.files, reclaimable.files);
    tile.bytes -= std::min(tile.bytes, reclaimable.bytes);
    if (reclaimable.files > 0)
        map.tiles.push_back(std::move(reclaimable));
    if (tile.files > 0)
        map.tiles.push_back(std::move(tile));
}

} // namespace

QString labelOf(Share share)
{
    return QStringList{Tr::tr("User data"), Tr::tr("Live index"), Tr::tr("Reclaimable"), Tr::tr("Held back"),
                       Tr::tr("Old versions")}
        .at(static_cast<qsizetype>(share));
}

StorageMap StorageMap::of(const Examination& examination)
{
    const auto& inspection = examination.inspection;
    StorageMap map{.isDecided = !inspection.isPartial()};
    Sizes setAside;
    for (const auto* reclaim : examination.offers.reclaims())
        setAside.emplace(reclaim->path, reclaim);
    for (std::size_t index = 0; index < inspection.generations.size(); ++index) {
        const auto& generation = inspection.generations[index];
        Tile tile{generation.key(), generation.title.isEmpty() ? generation.group : generation.title,
                  Share::HeldBack,  generation.files,
                  generation.bytes, index};
        if (generation.role == GenerationRole::Old) {
            tile.share = Share::OldVersions;
            tile.label = Tr::tr("Version %1 of %2").arg(escapedForDisplay(generation.id), generation.group);
        }
        if (generation.role != GenerationRole::Live) {
            addSpare(map, std::move(tile), generation.paths, setAside);
            continue;
        }
        tile.share = Share::LiveIndex;
        for (const auto& part : generation.parts)
            map.tiles.push_back({tile.key, part.label, shareOf(part), part.files, part.bytes, index});
        if (generation.parts.empty())
            map.tiles.push_back(std::move(tile));
    }
    for (const auto& part : inspection.storage) {
        const auto& [kind, label, files, bytes, paths] = part;
        Tile tile{'/' + (paths.empty() ? label.toStdString() : paths.front()), label, Share::HeldBack, files, bytes};
        if (kind == StoragePart::Kind::Spare) {
            addSpare(map, std::move(tile), paths, setAside);
        } else if (files > 0) {
            tile.share = shareOf(part);
            map.tiles.push_back(std::move(tile));
        }
    }
    return map;
}

std::uint64_t StorageMap::bytes() const
{
    std::uint64_t total = 0;
    for (const auto share : allShares)
        total += bytesOf(share);
    return total;
}

std::uint64_t StorageMap::bytesOf(Share share) const
{
    std::uint64_t total = 0;
    for (const auto& tile : tiles)
        total += tile.share == share ? tile.bytes : 0;
    return total;
}

} // namespace bindery
