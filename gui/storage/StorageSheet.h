#pragma once

#include "gui/storage/Timeline.h"
#include "model/tables/RowModel.h"
#include "repair/examine/StorageMap.h"

namespace bindery::gui {

/// What the Storage page shows of an examination. A store can have thousands of generations, so a job makes it.
struct StorageSheet {
    struct Entry {
        Tile tile;
        GenerationContent content;
        bool awaitsMeasuring = false;
    };

    std::shared_ptr<const Examination> examination;
    StorageMap map;
    /// One for each key: live generations, the others newest first, then the rest.
    std::vector<Entry> entries;
    /// By entry.
    std::vector<RowGroup> rows;
    std::vector<Timeline::Mark> marks;

    static StorageSheet of(std::shared_ptr<const Examination> examination);
};

} // namespace bindery::gui
