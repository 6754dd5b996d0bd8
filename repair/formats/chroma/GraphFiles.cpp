#include "repair/formats/chroma/GraphFiles.h"

#include <QtEndian>

#include <cmath>

namespace bindery::chroma {
namespace {

std::string listOf(const SearchGraph::Links& links, std::uint64_t bytes)
{
    auto list = littleEndian({static_cast<std::uint32_t>(links.size())});
    list.resize(bytes);
    if (!links.empty())
        qToLittleEndian<Slot>(links.data(), std::ssize(links), &list[4]);
    return list;
}

} // namespace

Header layoutOf(const SearchGraph& graph, const GraphSettings& settings)
{
    return {.count = graph.nodes.size(),
            .dimension = settings.dimension,
            .lowestNeighbours = 2 * settings.links,
            .upperNeighbours = settings.links,
            .topLevel = graph.topLevel(),
            .entry = graph.entry,
            .buildBreadth = settings.buildBreadth};
}

std::string headerFileOf(const Header& layout)
{
    constexpr std::uint32_t version = 1;
    constexpr std::uint32_t none = UINT32_MAX;
    const bool isEmpty = layout.count == 0;
    const auto links = layout.upperNeighbours;
    return littleEndian({version})
           + littleEndian<std::uint64_t>({0, std::max<std::uint64_t>(layout.count, 1), layout.count, layout.slotBytes(),
                                          layout.labelOffset(), layout.vectorOffset()})
           + littleEndian({isEmpty ? none : static_cast<std::uint32_t>(layout.topLevel), isEmpty ? none : layout.entry})
           + littleEndian({links, layout.lowestNeighbours, links})
           + littleEndian({1 / std::log(static_cast<double>(links))}) + littleEndian({layout.buildBreadth});
}

std::string slotStartOf(const SearchGraph::Node& node, const Header& layout)
{
    return listOf(node.lowest, layout.vectorOffset());
}

std::string linksFileOf(const SearchGraph& graph, const Header& layout)
{
    std::string bytes;
    for (const auto& node : graph.nodes) {
        bytes += littleEndian({static_cast<std::uint32_t>(node.upper.size() * layout.bytesPerLevel())});
        for (const auto& links : node.upper)
            bytes += listOf(links, layout.bytesPerLevel());
    }
    return bytes;
}

} // namespace bindery::chroma
