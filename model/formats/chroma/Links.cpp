#include "model/formats/chroma/Links.h"

#include "model/io/Text.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

Result<> checkLevels(const SearchGraph& graph, const Header& header)
{
    for (std::size_t slot = 0; slot < graph.nodes.size(); ++slot) {
        for (std::size_t level = 1; const auto& links : graph.nodes[slot].upper) {
            if (std::ranges::any_of(links, [&](Slot link) { return graph.nodes[link].upper.size() < level; }))
                return damage(Tr::tr("Slot %1 links to slots that are not on its level").arg(slot));
            ++level;
        }
    }
    if (graph.topLevel() != header.topLevel)
        return damage(Tr::tr("Its entry into the graph is not on the top level"));
    return {};
}

} // namespace

std::optional<SearchGraph::Links> linksIn(std::string_view list, std::uint64_t slotCount)
{
    const std::size_t count = qFromLittleEndian<std::uint16_t>(list.begin());
    if (4 + (4 * count) > list.size())
        return std::nullopt;
    SearchGraph::Links links(count);
    if (count > 0)
        qFromLittleEndian<Slot>(&list[4], std::ssize(links), links.data());
    if (std::ranges::any_of(links, [&](Slot link) { return link >= slotCount; }))
        return std::nullopt;
    return links;
}

Result<> readUpperLinks(FileWindow& file, const Header& header, SearchGraph& graph)
{
    const auto perLevel = header.bytesPerLevel();
    const auto mostPerSlot = header.topLevel * perLevel;
    if (const auto most = header.count * (4 + mostPerSlot); file.size() > most)
        return damage(Tr::tr("It has grown to %1, where %2 is the most that it could need")
                          .arg(sizeText(file.size()), sizeText(most)));
    std::uint64_t offset = 0;
    for (std::uint64_t slot = 0; slot < header.count; ++slot) {
        const auto length = file.at<std::uint32_t>(offset);
        BINDERY_TRY(length);
        if (*length % perLevel != 0 || *length > mostPerSlot)
            return damage(Tr::tr("The links of slot %1 have an impossible length").arg(slot));
        offset += 4;
        for (const auto end = offset + *length; offset < end; offset += perLevel) {
            const auto list = file.bytesAt(offset, perLevel);
            BINDERY_TRY(list);
            auto links = linksIn(*list, header.count);
            if (!links)
                return damage(Tr::tr("Slot %1 links to slots that do not exist").arg(slot));
            graph.nodes[slot].upper.push_back(std::move(*links));
        }
    }
    if (offset != file.size())
        return damage(Tr::tr("It goes on after the links of the last slot"));
    graph.entry = header.entry;
    return checkLevels(graph, header);
}

} // namespace bindery::chroma
