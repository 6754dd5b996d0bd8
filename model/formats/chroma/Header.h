#pragma once

#include "model/io/Error.h"

#include <cstdint>

namespace bindery::chroma {

/// `header.bin`, which gives the layout of the other files of a vector folder.
struct Header {
    static constexpr std::size_t bytes = 100;

    /// Slots in use, deleted ones included.
    std::uint64_t count = 0;
    std::uint64_t dimension = 0;
    /// The most neighbours of a slot on the lowest level of the graph, and on each above it.
    std::uint64_t lowestNeighbours = 0;
    std::uint64_t upperNeighbours = 0;
    std::uint64_t topLevel = 0;
    std::uint32_t entry = 0;
    /// `ef_construction`.
    std::uint64_t buildBreadth = 100;

    /// Fails with Damaged unless all of its fields agree. No product of those that it returns overflows.
    static Result<Header> parse(std::string_view file);

    std::uint64_t vectorOffset() const { return 4 + (4 * lowestNeighbours); }
    std::uint64_t labelOffset() const { return vectorOffset() + (4 * dimension); }
    std::uint64_t slotBytes() const { return labelOffset() + 8; }
    std::uint64_t bytesPerLevel() const { return 4 + (4 * upperNeighbours); }
};

} // namespace bindery::chroma
