#pragma once

#include "model/formats/jsonrag/Contents.h"
#include "model/store/Record.h"

namespace bindery::jsonrag {

/// Record::stored is the document's element and then those of its chunks, in the current shape and with this between
/// them. No JSON can hold it.
inline constexpr char recordSeparator = '\x1E';

/// Empty unless the chunk has a valid embedding.
Vector embeddingOf(const Element& chunk);
/// These point into the elements, and leave Record::stored empty.
Chunk chunkOf(const Element& chunk);
Record recordOf(const Element& document, std::span<const Element* const> chunks);
/// The chunks of a document, in the order of their indexes.
std::vector<const Element*> chunksOf(const Contents& contents, const std::string& id);

} // namespace bindery::jsonrag
