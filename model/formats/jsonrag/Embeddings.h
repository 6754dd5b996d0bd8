#pragma once

#include "model/formats/jsonrag/Contents.h"

namespace bindery::jsonrag {

/// Empty unless the chunk has a valid embedding.
std::vector<double> embeddingOf(const Element& chunk);
/// Its size, length and range in a few words.
QString embeddingSummary(const Element& chunk);

struct Neighbour {
    const Element* chunk = nullptr;
    double similarity = 0;
};
/// The other chunks with an embedding of the same size, most similar first. It reads every embedding.
std::vector<Neighbour> nearestTo(const Element& chunk, const Contents& contents, std::size_t most);

} // namespace bindery::jsonrag
