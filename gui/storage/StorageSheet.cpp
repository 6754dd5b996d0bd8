#include "gui/storage/StorageSheet.h"

#include "gui/storage/SizeMap.h"
#include "gui/storage/StorageRows.h"
#include "model/store/Labels.h"

namespace bindery::gui {
namespace {

std::vector<Tile> tilesInTableOrder(const StorageMap& map, const Inspection& inspection)
{
    auto tiles = map.tiles;
    const auto repeated = std::ranges::unique(tiles, std::equal_to(), &Tile::key);
    tiles.erase(repeated.begin(), repeated.end());
    std::ranges::stable_sort(tiles, std::less(), [&](const Tile& tile) {
        if (!tile.generation)
            return std::pair(2, qint64{0});
        const auto& generation = inspection.generations[*tile.generation];
        if (generation.role == GenerationRole::Live)
            return std::pair(0, qint64{0});
        return std::pair(1, generation.time ? -generation.time->toMSecsSinceEpoch() : 0);
    });
    return tiles;
}

} // namespace

StorageSheet StorageSheet::of(std::shared_ptr<const Examination> examination)
{
    const auto& inspection = examination->inspection;
    auto map = StorageMap::of(*examination);
    StorageSheet sheet{std::move(examination), std::move(map)};
    for (auto& each : tilesInTableOrder(sheet.map, inspection)) {
        auto& [tile, content, awaitsMeasuring] = sheet.entries.emplace_back(std::move(each));
        if (tile.generation) {
            const auto& generation = inspection.generations[*tile.generation];
            content = generation.content;
            awaitsMeasuring = generation.awaitsMeasuring && !inspection.isPartial();
            const bool isBroken = generation.role == GenerationRole::Live && content.complete == false;
            if (generation.time)
                sheet.marks.push_back({tile.key, generation.group, *generation.time, generation.role,
                                       isBroken ? Tone::Bad : toneOf(tile.share), nameOf(generation),
                                       !generation.tags.empty()});
        }
        sheet.rows.push_back({storageRow(tile, inspection, content)});
    }
    return sheet;
}

} // namespace bindery::gui
