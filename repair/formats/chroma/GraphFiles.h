#pragma once

#include "model/formats/chroma/Header.h"
#include "model/io/LittleEndian.h"
#include "model/vectors/GraphBuilder.h"

#include <string>

// The bytes in which a vector folder stores a search graph.
namespace bindery::chroma {

/// The layout of a folder that holds this graph, with no room to spare.
Header layoutOf(const SearchGraph& graph, const GraphSettings& settings);
std::string headerFileOf(const Header& layout);
/// What comes before the vector and the label in a node's slot.
std::string slotStartOf(const SearchGraph::Node& node, const Header& layout);
std::string linksFileOf(const SearchGraph& graph, const Header& layout);

} // namespace bindery::chroma
