#include "model/formats/jsonrag/Embeddings.h"

#include "model/Tr.h"
#include "model/vectors/Vectors.h"

#include <algorithm>

namespace bindery::jsonrag {

std::vector<double> embeddingOf(const Element& chunk)
{
    std::vector<double> values;
    if (!chunk.numbers)
        return values;
    values.reserve(chunk.numbers->count);
    JsonReader reader(chunk[Field::Embedding]);
    for (reader.enterArray(); reader.nextElement();)
        values.push_back(reader.readNumber().value_or(0));
    return values;
}

QString embeddingSummary(const Element& chunk)
{
    if (!chunk.numbers)
        return chunk[Field::Embedding].empty() ? Tr::tr("Missing") : Tr::tr("Invalid");
    if (chunk.numbers->count == 0)
        return Tr::tr("Not yet embedded. The next search does that.");
    return vectorSummary(embeddingOf(chunk));
}

std::vector<Neighbour> nearestTo(const Element& chunk, const Contents& contents, std::size_t most)
{
    const auto own = embeddingOf(chunk);
    std::vector<Neighbour> neighbours;
    for (const auto* other : contents.chunks) {
        if (other != &chunk && !own.empty() && other->numbers && other->numbers->count == own.size())
            neighbours.push_back({other, cosine(own, embeddingOf(*other))});
    }
    std::ranges::stable_sort(neighbours, std::greater(), &Neighbour::similarity);
    neighbours.resize(std::min(neighbours.size(), most));
    return neighbours;
}

} // namespace bindery::jsonrag
