#pragma once

#include "model/formats/chroma/VectorFolder.h"

#include <mutex>

namespace bindery::chroma {

/// Reads vectors out of a folder. Safe on any thread.
class SlotReader
{
public:
    /// Takes a vector as it is stored, and the factor that gives back the one that was written.
    using Visit = std::function<void(std::uint64_t slot, std::span<const float> stored, float scale)>;

    /// Under cosine, a slot has a vector of length 1, and the original length is kept apart.
    SlotReader(const VectorFolder& folder, bool isCosine);

    /// The vector that was written. Empty if it cannot be read.
    Vector read(std::uint64_t slot) const;
    /// Fills in the vector as it is stored. False if it cannot be read.
    bool readStored(std::uint64_t slot, std::span<float> values) const;
    /// Visits the slots below `count` that can be read, in large blocks and on several threads at once.
    void visitAll(std::uint64_t count, const Progress& progress, const Visit& visit) const;
    /// Set once the system has failed to open or read a file. An empty vector then says nothing about the folder.
    std::optional<Error> error() const;

private:
    bool fill(const Descriptor& file, std::span<float> values, std::uint64_t offset) const;

    mutable std::mutex m_mutex;
    mutable std::optional<Error> m_error;
    Header m_layout;
    Descriptor m_data;
    Descriptor m_lengths;
};

} // namespace bindery::chroma
