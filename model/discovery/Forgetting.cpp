#include "model/discovery/Forgetting.h"

#include "model/Tr.h"
#include "model/discovery/KnownStores.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "model/versions/Checkpoints.h"
#include "model/versions/StoreCaches.h"
#include "model/versions/Whereabouts.h"

#include <algorithm>
#include <filesystem>

namespace bindery {

std::string resolvedPath(const std::string& path)
{
    std::error_code error;
    auto resolved = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error).string();
    if (resolved.size() > 1 && resolved.ends_with('/'))
        resolved.pop_back();
    return resolved;
}

std::vector<Store> storesThatLayAt(const std::string& path, std::vector<Store> stores)
{
    const auto isElsewhere = [&](const Store& store) { return store.root != path && locationOf(store) != path; };
    if (!std::ranges::all_of(stores, isElsewhere)) {
        std::erase_if(stores, isElsewhere);
        return stores;
    }
    std::erase_if(stores, [&](const Store& store) {
        return !pathBelow(path, store.root) || canonicalPath(locationOf(store)).has_value();
    });
    const auto isTheFirst = [&](const Store& store) { return locationOf(store) == locationOf(stores.front()); };
    return std::ranges::all_of(stores, isTheFirst) ? stores : std::vector<Store>();
}

std::vector<Store> rememberedStores()
{
    auto stores = checkpointedStores();
    std::ranges::move(knownStores(), std::back_inserter(stores));
    for (auto& cache : listCaches()) {
        if (!cache.store.root.empty())
            stores.push_back(std::move(cache.store));
    }
    return stores;
}

QString Forgotten::sentence() const
{
    if (hadMaps && checkpoints == 0 && !hadSearchIndex)
        return Tr::tr("Erased its maps.");
    return hadMaps ? sentenceOnText() + ' ' + Tr::tr("Erased its maps.") : sentenceOnText();
}

QString Forgotten::sentenceOnText() const
{
    if (checkpoints == 0)
        return hadSearchIndex ? Tr::tr("Erased the search index, which held a copy of your text.")
                              : Tr::tr("Bindery found no checkpoint and no search index of this store.");
    return hadSearchIndex
               ? Tr::tr("Erased %n checkpoint(s) and the search index, which held copies of your text.", nullptr,
                        plural(checkpoints))
               : Tr::tr("Erased %n checkpoint(s) with the copies of your text.", nullptr, plural(checkpoints));
}

Result<Forgotten> forgetStore(const Store& store)
{
    Forgotten forgotten;
    for (const auto& cache : cachesOf(store)) {
        BINDERY_TRY(eraseCache(cache.path));
        (cache.kind == CacheKind::Maps ? forgotten.hadMaps : forgotten.hadSearchIndex) = true;
    }
    if (findFormat(store.format) != nullptr) {
        const auto count = forgetCheckpoints(store);
        BINDERY_TRY(count);
        forgotten.checkpoints = *count;
    }
    if (const auto own = FileIdentity::at(locationOf(store)))
        forgetSighting(own->id);
    BINDERY_TRY(forgetKnownStore(store));
    return forgotten;
}

} // namespace bindery
