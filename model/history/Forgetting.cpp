#include "model/history/Forgetting.h"

#include "model/discovery/Discovery.h"
#include "model/discovery/KnownStores.h"
#include "model/history/Checkpoints.h"
#include "model/history/Search.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <filesystem>

namespace bindery {

std::optional<Store> findRememberedStore(const std::string& path)
{
    std::error_code error;
    auto wanted = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error).string();
    if (wanted.size() > 1 && wanted.ends_with('/'))
        wanted.pop_back();
    auto stores = indexedStores();
    std::ranges::move(checkpointedStores(), std::back_inserter(stores));
    std::ranges::move(knownStores(), std::back_inserter(stores));
    for (const auto& store : stores) {
        if (store.root == wanted || locationOf(store) == wanted)
            return store;
    }
    if (const auto found = canonicalPath(wanted); found || !found.error().isAbsent())
        return std::nullopt;
    std::erase_if(stores, [&](const Store& store) { return !pathBelow(wanted, store.root); });
    // A search index does not record the format, so only the place tells two stores apart.
    const auto isTheFirst = [&](const Store& store) {
        return store.root == stores.front().root && store.content == stores.front().content;
    };
    return !stores.empty() && std::ranges::all_of(stores, isTheFirst) ? std::optional(stores.front()) : std::nullopt;
}

Result<std::size_t> forgetStore(const Store& store)
{
    BINDERY_TRY(forgetSearchIndex(store));
    auto count = forgetCheckpoints(store);
    BINDERY_TRY(count);
    BINDERY_TRY(forgetKnownStore(store));
    return count;
}

} // namespace bindery
