#pragma once

#include "model/store/Document.h"
#include "model/store/Record.h"
#include "model/vectors/Nearest.h"

// A record as a document. A format may add what only it knows.
namespace bindery {

/// The document that a link leads to, and what the link says.
struct LinkTarget {
    std::string key;
    QString title;
};
using Neighbours = Nearest<LinkTarget>;
inline constexpr std::size_t mostNeighboursShown = 10;

/// Its text, its fields and a summary of its vector. For a split record, `chunks` has the document of each chunk.
Document viewOf(const Record& record, std::span<const LinkTarget> chunks = {});
void addNeighbours(Document& document, const Neighbours& neighbours);
/// Adds a link, and returns the anchor that shows it in a preview.
QString addLink(Document& document, const LinkTarget& target, const QString& note);
/// Text for a preview, in which it keeps its lines.
QString paragraphOf(std::string_view text);

} // namespace bindery
