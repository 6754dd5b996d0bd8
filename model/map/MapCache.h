#pragma once

#include "model/io/Hash.h"
#include "model/store/Store.h"
#include "model/vectors/Neighbourhoods.h"
#include "model/vectors/Projection.h"

namespace bindery {

/// The layout of some vectors, among the latest few of their store. It holds no text and no id. Whatever goes wrong
/// with it, the map is laid out again.
class MapCache
{
public:
    struct Entry {
        std::vector<Spot> spots;
        /// Without distances.
        Neighbourhoods neighbourhoods;
    };

    MapCache(Store store, const VectorSet& vectors);

    std::optional<Entry> load() const;
    void save(std::span<const Spot> spots, const Neighbourhoods& neighbourhoods) const;

private:
    Store m_store;
    std::size_t m_count;
    std::string m_key;
};

} // namespace bindery
