#pragma once

#include "model/formats/wiki/Page.h"

#include <algorithm>
#include <tuple>

namespace bindery::wiki {

/// Groups the pages whose hashes are equal. Sorting those is several times quicker than a map of strings.
template <typename HashOf>
std::vector<PageView> findClashes(const PageView& pages, const HashOf& hashOf)
{
    std::vector<std::tuple<std::uint64_t, std::uint64_t, std::size_t>> hashes;
    hashes.reserve(pages.size());
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const auto hash = std::invoke(hashOf, *pages[index]);
        hashes.emplace_back(hash.high, hash.low, index);
    }
    std::ranges::sort(hashes);
    std::vector<PageView> groups;
    for (auto first = hashes.begin(); first != hashes.end();) {
        const auto last = std::find_if(first, hashes.end(), [&](const auto& other) {
            return std::get<0>(other) != std::get<0>(*first) || std::get<1>(other) != std::get<1>(*first);
        });
        if (last - first > 1)
            std::transform(first, last, std::back_inserter(groups.emplace_back()),
                           [&](const auto& member) { return pages[std::get<2>(member)]; });
        first = last;
    }
    return groups;
}

} // namespace bindery::wiki
