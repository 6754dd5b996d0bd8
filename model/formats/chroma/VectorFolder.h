#pragma once

#include "model/formats/chroma/Header.h"
#include "model/io/FolderStamp.h"
#include "model/io/Progress.h"
#include "model/vectors/Vectors.h"

#include <array>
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
    };
    /// The slot of each id, where that could be found.
    using Slots = std::unordered_map<std::string, std::optional<std::uint64_t>>;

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

    /// Only lists it. It is then Absent or still Unmeasured.
    static VectorFolder list(std::string path);
    /// Checks every file. The result is empty without an id map, and unset if that cannot be read.
    std::optional<Slots> check(const Expected& expected, const Progress& progress);
    void markUnreadable(const Error& error);
};

/// Reads vectors out of a folder, one at a time.
class SlotReader
{
public:
    /// Under cosine, a slot has a vector of length 1, and the original length is kept apart.
    SlotReader(const VectorFolder& folder, bool isCosine);
    /// Empty if it cannot be read.
    Vector read(std::uint64_t slot) const;
    /// Set once the system has failed to open or read a file. An empty vector then says nothing about the folder.
    const std::optional<Error>& error() const { return m_error; }

private:
    bool fill(const Descriptor& file, std::span<char> bytes, std::uint64_t offset) const;

    mutable std::optional<Error> m_error;
    Header m_layout;
    Descriptor m_data;
    Descriptor m_lengths;
};

} // namespace bindery::chroma
