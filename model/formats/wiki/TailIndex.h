#pragma once

#include "model/formats/wiki/Links.h"

#include <unordered_map>

namespace bindery::wiki {

/// Finds a path by any tail of it, such as "b/c" or "c" for "a/b/c". The first path to claim a tail keeps it.
/// It is a tree of the paths' parts from the last on, so its size is that of the paths and not that of all their tails.
class TailIndex
{
public:
    void add(std::string_view path, Destination destination);
    std::optional<Destination> find(std::string_view tail) const;

private:
    struct Node {
        std::size_t number = 0;
        Destination destination;
    };

    /// By the number of the node for the rest of the tail, or 0, and then a part.
    std::unordered_map<std::string, Node> m_nodes;
};

} // namespace bindery::wiki
