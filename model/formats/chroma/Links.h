#pragma once

#include "model/formats/chroma/FileWindow.h"
#include "model/formats/chroma/Header.h"
#include "model/vectors/SearchGraph.h"

// The search graph as a vector folder stores it. Chroma follows its links without looking, and crashes on a bad one.
namespace bindery::chroma {

/// One list of links: a count, two bytes of flags and room for the links. Unset if it leads to slots that do not exist.
std::optional<SearchGraph::Links> linksIn(std::string_view list, std::uint64_t slotCount);
/// Walks `link_lists.bin`, and gives the nodes of `graph` their upper levels. Damaged if the graph is then not sound.
Result<> readUpperLinks(FileWindow& file, const Header& header, SearchGraph& graph);

} // namespace bindery::chroma
