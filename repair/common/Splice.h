#pragma once

#include "model/io/LargeFile.h"
#include "repair/plan/Step.h"

namespace bindery {

/// The new content of a file, as parts of its old content with new bytes in between.
class Splice
{
public:
    /// `old` is null for a file that does not exist, from which nothing may then be copied.
    explicit Splice(std::shared_ptr<const LargeFile> old = nullptr)
        : m_old(std::move(old))
    {
    }

    void add(std::string_view bytes);
    void copy(std::uint64_t offset, std::uint64_t size);
    Producer producer() &&;

private:
    /// The new bytes come first.
    struct Piece {
        std::string bytes;
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
    };

    std::shared_ptr<const LargeFile> m_old;
    std::vector<Piece> m_pieces;
};

} // namespace bindery
