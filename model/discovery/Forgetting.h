#pragma once

#include "model/io/Error.h"
#include "model/store/Store.h"

#include <optional>
#include <vector>

// What Bindery keeps of a store in its own data folder: checkpoints, a search index and a place on the list of known
// stores.
namespace bindery {

/// The absolute form of a path that need not exist, with the links in its existing part resolved.
std::string resolvedPath(const std::string& path);
/// Of `stores`, those that lay at this resolved path. Failing that, those that lay in the only place below it from
/// which a store has gone.
std::vector<Store> storesThatLayAt(const std::string& path, std::vector<Store> stores);
/// Every store that has any of those, where it was last seen. Its format may not be known.
std::vector<Store> rememberedStores();

struct Forgotten {
    std::size_t checkpoints = 0;
    bool hadSearchIndex = false;
    bool hadMaps = false;

    QString sentence() const;

private:
    QString sentenceOnText() const;
};

/// Erases them, up to the first failure. The store need not exist, nor its format be known.
Result<Forgotten> forgetStore(const Store& store);

} // namespace bindery
