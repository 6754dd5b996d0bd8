#include "model/map/LinkCloud.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/store/Capabilities.h"
#include "model/vectors/Scramble.h"

#include <algorithm>
#include <cmath>

namespace bindery {
namespace {

constexpr std::size_t dimension = 96;

void normalise(Vector& vector)
{
    const auto length = static_cast<float>(lengthOf(vector));
    for (auto& value : vector)
        value /= length > 0 ? length : 1;
}

void addScaled(Vector& sum, const Vector& part, float scale)
{
    std::ranges::transform(sum, part, sum.begin(), [=](float own, float other) { return own + (scale * other); });
}

/// It depends on the name alone, so a page keeps its place as others come and go.
Vector randomVectorOf(std::string_view name)
{
    const auto seed = ContentHash::of(name).low;
    Vector vector(dimension);
    for (std::size_t at = 0; at < dimension; ++at)
        vector[at] = (scrambled(seed + at) & 1U) != 0 ? 1 : -1;
    normalise(vector);
    return vector;
}

} // namespace

Result<Cloud> readLinkCloud(const Inspection& inspection, Progress& progress)
{
    constexpr int rounds = 3;
    const auto& items = inspection.items;
    Cloud cloud;
    cloud.dimension = dimension;
    std::vector<Vector> vectors;
    for (const auto& item : items) {
        cloud.dots.push_back({item.key, item.id, item.title});
        // Pages without links then lie with those of their folder.
        vectors.push_back(randomVectorOf(item.key));
        addScaled(vectors.back(), randomVectorOf(parentOf(item.key)), 0.5F);
    }
    const auto outgoing = capabilityOf<HasPages>(inspection.store)->linksOf(inspection);
    for (std::uint32_t page = 0; page < outgoing.size(); ++page) {
        for (const auto target : outgoing[page]) {
            cloud.dots[page].links.push_back(target);
            if (!std::ranges::binary_search(outgoing[target], page))
                cloud.dots[target].links.push_back(page);
        }
    }
    // Each round mixes a page's vector with those of its neighbours. A hub says little about any one of them.
    for (int round = 0; round < rounds; ++round) {
        if (progress.cancelled())
            return cancelledReading();
        auto mixed = vectors;
        for (std::size_t page = 0; page < items.size(); ++page) {
            for (const auto other : cloud.dots[page].links)
                addScaled(mixed[page], vectors[other],
                          1 / std::sqrt(static_cast<float>(cloud.dots[other].links.size())));
            normalise(mixed[page]);
        }
        vectors = std::move(mixed);
    }
    for (std::size_t page = 0; page < items.size(); ++page)
        cloud.dots[page].vector = cloud.vectors.add(std::move(vectors[page]));

    const auto alone = std::ranges::count_if(cloud.dots, [](const Dot& dot) { return dot.links.empty(); });
    cloud.notes << (items.empty() ? Tr::tr("There is no page to draw.")
                                  : Tr::tr("Pages lie near those that they are linked with."));
    if (alone > 0)
        cloud.notes << Tr::tr("%Ln page(s) have no link, and lie by folder.", nullptr, static_cast<int>(alone));
    return cloud;
}

} // namespace bindery
