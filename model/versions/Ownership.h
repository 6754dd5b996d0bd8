#pragma once

#include "model/versions/HistoryFile.h"

namespace bindery::history {

/// The row whose checkpoints are this store's, or 0. docs/history.md gives the rules. Where another folder has taken
/// the place of one that had checkpoints, it reads the store.
std::int64_t findRowOf(const std::shared_ptr<Database>& file, const Store& store);
/// Where the row's store is now, if it can be found.
std::optional<Store> findStoreOf(const std::shared_ptr<Database>& file, const StoreRow& row);

} // namespace bindery::history
