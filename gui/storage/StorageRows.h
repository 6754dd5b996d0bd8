#pragma once

#include "model/tables/RowModel.h"
#include "repair/examine/StorageMap.h"

// The words of the Storage page.
namespace bindery::gui {

QStringList storageHeaders();
/// `content` is what is known of the tile's generation by now, if it is one.
Row storageRow(const Tile& tile, const Inspection& inspection, const GenerationContent& content);

/// What a tile is and what can become of it.
struct TileStory {
    QString text;
    /// A repair that the user may choose for it, or "".
    std::string repairId;
};
TileStory storyOf(const Tile& tile, const Examination& examination, const GenerationContent& content);
/// One or two sentences on how much can be reclaimed, or why nothing can.
QString reclaimSentence(const StorageMap& map, const Examination& examination);

} // namespace bindery::gui
