#include "model/formats/wiki/TailIndex.h"

#include "model/io/Text.h"

#include <ranges>

namespace bindery::wiki {
namespace {

std::string keyOf(std::size_t parent, std::string_view part)
{
    return std::to_string(parent).append("/").append(part);
}

} // namespace

void TailIndex::add(std::string_view path, Destination destination)
{
    const auto parts = split(path, '/');
    std::size_t parent = 0;
    for (const auto part : std::views::reverse(parts))
        parent = m_nodes.try_emplace(keyOf(parent, part), m_nodes.size() + 1, destination).first->second.number;
}

std::optional<Destination> TailIndex::find(std::string_view tail) const
{
    const auto parts = split(tail, '/');
    Node node;
    for (const auto part : std::views::reverse(parts)) {
        const auto found = m_nodes.find(keyOf(node.number, part));
        if (found == m_nodes.end())
            return std::nullopt;
        node = found->second;
    }
    return node.destination;
}

} // namespace bindery::wiki
