#pragma once

#include "model/formats/chroma/Header.h"
#include "model/io/FolderStamp.h"
#include "model/io/Progress.h"
#include "model/vectors/SearchGraph.h"

#include <array>
#include <memory>
#include <optional>
#include <unordered_map>

namespace bindery::chroma {

namespace files {
inline constexpr std::string_view header = "header.bin";
inline constexpr std::string_view data = "data_level0.bin";
inline constexpr std::string_view lengths = "length.bin";
inline constexpr std::string_view links = "link_lists.bin";
inline constexpr std::string_view idMap = "index_metadata.pickle";
inline constexpr std::array all{header, data, lengths, links, idMap};
} // namespace files

/// The folder of one collection's vectors, and what checking it found.
struct VectorFolder {
    enum class State : std::uint8_t { Unmeasured, Absent, Sound, Torn };
    /// What the collection's settings say of it.
    struct Expected {
        std::optional<std::uint64_t> dimension;
        std::uint64_t neighbours = 16;
        std::uint64_t buildBreadth = 100;
    };
    /// The slot of each id, where that could be found.
    using Slots = std::vector<std::pair<std::string, std::optional<std::uint64_t>>>;

    /// Absolute.
    std::string path;
    State state = State::Unmeasured;
    /// For one that is torn or unmeasured: the first thing that was wrong, as a stable word and in a sentence.
    std::string_view cause;
    QString problem;
    /// Unset if there is no folder that could be listed.
    std::optional<FolderStamp> stamp;
    /// These are unset if they could not be read.
    std::optional<Header> header;
    std::optional<std::uint64_t> deletedSlots;
    std::optional<bool> hasValidLinks;
    std::optional<std::size_t> idCount;
    /// The header, or without one a guess that the slots have confirmed.
    Header layout;
    /// As IdMap's.
    std::optional<std::int64_t> watermark;
    /// Null unless the folder is sound.
    std::shared_ptr<const SearchGraph> graph;
    /// The slots of the id map, in their order. Set if they are all that the folder holds and nothing of them is
    /// damaged, so that a new graph can be built over them.
    std::optional<std::vector<Slot>> wholeSlots;

    /// Only lists it. It is then Absent or still Unmeasured.
    static VectorFolder list(std::string path);
    /// Whether its files are still as they were listed.
    Result<bool> isAsListed() const;
    /// Checks every file. The result is empty without an id map, and unset if that cannot be read.
    std::optional<Slots> check(const Expected& expected, const Progress& progress);
    void markUnreadable(const Error& error);
};

} // namespace bindery::chroma
