#pragma once

#include "model/formats/lance/Column.h"
#include "model/formats/lance/StoreFiles.h"

// A page holds one column of some consecutive rows. Everything here throws a Fault.
namespace bindery::lance {

/// The bytes of each value. A null has none.
using Cells = std::vector<std::optional<std::string_view>>;

struct RowRange {
    std::uint64_t first = 0;
    std::uint64_t count = 0;

    std::uint64_t end() const { return first + count; }
};

/// Where the buffers of a page lie in its file, which must outlive this.
struct PageBuffers {
    const OpenFile* file = nullptr;
    std::vector<std::uint64_t> offsets;
    std::vector<std::uint64_t> sizes;

    std::uint64_t sizeOf(std::uint64_t buffer) const;
    std::string_view read(std::uint64_t buffer, std::uint64_t offset, std::uint64_t size, Arena& arena) const;
    std::string_view readAll(std::uint64_t buffer, Arena& arena) const
    {
        return read(buffer, 0, sizeOf(buffer), arena);
    }
    /// Values that stand one after another. Each of one bit becomes a byte.
    std::string_view readFlat(std::uint64_t buffer, std::uint64_t bits, RowRange rows, Arena& arena) const;
};

class Page
{
public:
    virtual ~Page() = default;
    /// Appends these of its rows, of which there is at least one. The cells last as long as the arena and the file.
    virtual void read(RowRange rows, Cells& cells, Arena& arena) = 0;
};

/// Appends values of one width, and no null.
void appendFixed(std::string_view values, std::size_t width, Cells& cells);

/// Format 0.1, in which a page starts at `position` and has no description.
std::unique_ptr<Page> openPlainPage(const OpenFile& file, std::uint64_t position, const Column& column);
/// Format 2.0.
std::unique_ptr<Page> openArrayPage(const Message& encoding, PageBuffers buffers, Budget& budget);
/// Formats 2.1 and 2.2.
std::unique_ptr<Page> openLayoutPage(const Message& layout, PageBuffers buffers, std::uint64_t rows, Budget& budget);

} // namespace bindery::lance
