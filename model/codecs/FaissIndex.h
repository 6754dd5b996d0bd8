#pragma once

#include "model/io/LargeFile.h"

namespace bindery {

/// Where the vectors lie in a file that FAISS wrote, and what they are called.
struct FaissIndex {
    struct Slot {
        std::int64_t label = 0;
        /// That of its numbers, or 0 where those are not stored as they are.
        std::uint64_t offset = 0;
        /// That of its label, or 0 where the label is its position.
        std::uint64_t labelOffset = 0;
    };
    static constexpr std::size_t tagSize = 4;

    /// Damage is a result. It fails if the file cannot be read, and with EFBIG beyond the limit of items.
    static Result<FaissIndex> read(const LargeFile& file);
    /// Whether a file that starts with these bytes may be one.
    static bool hasTag(std::string_view start);
    /// All that comes before the numbers in a flat index.
    static std::string flatHeader(std::uint32_t dimensions, std::uint64_t count, bool isInnerProduct);

    /// It holds nothing but vectors in a row, measured by L2 or the inner product, so it can be written anew.
    bool isFlat() const { return tag == "IxF2" || tag == "IxFI"; }
    std::uint64_t vectorBytes() const { return std::uint64_t{dimensions} * sizeof(float); }

    std::string tag;
    std::uint32_t dimensions = 0;
    /// What its header says, if that could be read.
    std::optional<std::uint64_t> count;
    bool isInnerProduct = false;
    /// A search may miss the nearest vector, or measures in a way that Bindery does not.
    bool isApproximate = false;
    /// False for a kind of index that Bindery does not read. Its slots are then only counted.
    bool isKnown = true;
    /// It also finds vectors by their labels, which therefore cannot be changed.
    bool hasLabelMap = false;
    /// The vectors that are whole, sorted by label.
    std::vector<Slot> slots;
    /// Why FAISS cannot load it.
    std::optional<Error> damage;
};

} // namespace bindery
