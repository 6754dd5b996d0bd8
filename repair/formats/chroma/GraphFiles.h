#pragma once

#include "model/formats/chroma/Header.h"
#include "model/vectors/GraphBuilder.h"

#include <QtEndian>

#include <string>

// The bytes in which a vector folder stores a search graph.
namespace bindery::chroma {

template <typename Number>
std::string littleEndian(std::initializer_list<Number> numbers)
{
    std::string bytes(numbers.size() * sizeof(Number), '\0');
    qToLittleEndian<Number>(numbers.begin(), std::ssize(numbers), bytes.data());
    return bytes;
}

/// The layout of a folder that holds this graph, with no room to spare.
Header layoutOf(const SearchGraph& graph, const GraphSettings& settings);
std::string headerFileOf(const Header& layout);
/// What comes before the vector and the label in a node's slot.
std::string slotStartOf(const SearchGraph::Node& node, const Header& layout);
std::string linksFileOf(const SearchGraph& graph, const Header& layout);

} // namespace bindery::chroma
