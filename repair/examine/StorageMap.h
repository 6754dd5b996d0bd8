#pragma once

#include "repair/examine/Examination.h"

#include <array>

namespace bindery {

/// What the bytes of a store are for.
enum class Share : std::uint8_t {
    UserData,
    LiveIndex,
    Reclaimable, ///< The safe repairs would set it aside, or free it.
    HeldBack,    ///< The owner does not use it, and no safe repair touches it.
    OldVersions, ///< Only the owner's old versions need it.
};
inline constexpr std::array allShares{Share::UserData, Share::LiveIndex, Share::Reclaimable, Share::HeldBack,
                                      Share::OldVersions};
QString labelOf(Share share);

/// Some files of one share. A generation that falls into several shares has several tiles with one key.
struct Tile {
    std::string key;
    QString label;
    Share share = Share::UserData;
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    /// Its place in Inspection::generations, if it is one.
    std::optional<std::size_t> generation;
};

struct StorageMap {
    std::vector<Tile> tiles;
    /// False after an outline or a cancelled scan: what is held back may then turn out to be reclaimable.
    bool isDecided = true;

    static StorageMap of(const Examination& examination);
    std::uint64_t bytes() const;
    std::uint64_t bytesOf(Share share) const;
};

} // namespace bindery
