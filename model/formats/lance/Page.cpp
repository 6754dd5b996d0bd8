#include "model/formats/lance/Page.h"

#include "model/formats/lance/Compression.h"

namespace bindery::lance {
namespace {

/// Format 0.1 has no nulls. Its owner takes an empty text for one, where the field may be null.
class PlainPage final : public Page
{
public:
    PlainPage(const OpenFile& file, std::uint64_t position, const Column& column)
        : m_rest{&file, {position}, {file.size() - std::min(position, file.size())}}
        , m_column(column)
    {
    }

    void read(RowRange rows, Cells& cells, Arena& arena) override
    {
        if (const auto width = m_column.bytesOfValue(); width > 0)
            return appendFixed(m_rest.readFlat(0, m_column.type == Column::Type::Boolean ? 1 : 8 * width, rows, arena),
                               width, cells);
        const auto offsets = m_rest.readFlat(0, 64, {rows.first, rows.count + 1}, arena);
        const auto offsetAt = [&](std::uint64_t row) { return unsignedAt(offsets, 8 * row, 8); };
        Cursor texts(m_rest.file->read(offsetAt(0), offsetAt(rows.count) - offsetAt(0), arena));
        for (std::uint64_t row = 0; row < rows.count; ++row) {
            const auto text = texts.take(offsetAt(row + 1) - offsetAt(row));
            cells.push_back(text.empty() && m_column.field.isNullable ? std::nullopt : std::optional(text));
        }
    }

private:
    PageBuffers m_rest;
    const Column& m_column;
};

} // namespace

std::uint64_t PageBuffers::sizeOf(std::uint64_t buffer) const
{
    expectFit(buffer < std::min(offsets.size(), sizes.size()) && offsets[buffer] <= file->size()
              && sizes[buffer] <= file->size() - offsets[buffer]);
    return sizes[buffer];
}

std::string_view PageBuffers::read(std::uint64_t buffer, std::uint64_t offset, std::uint64_t size, Arena& arena) const
{
    expectFit(offset <= sizeOf(buffer) && size <= sizeOf(buffer) - offset);
    return file->read(offsets[buffer] + offset, size, arena);
}

std::string_view PageBuffers::readFlat(std::uint64_t buffer, std::uint64_t bits, RowRange rows, Arena& arena) const
{
    if (bits != 1)
        return read(buffer, rows.first * (bits / 8), rows.count * (bits / 8), arena);
    const auto bytes = read(buffer, rows.first / 8, ((rows.end() + 7) / 8) - (rows.first / 8), arena);
    return bytesOfBits(bytes, rows.first % 8, rows.count, arena);
}

void appendFixed(std::string_view values, std::size_t width, Cells& cells)
{
    for (; !values.empty(); values.remove_prefix(width))
        cells.emplace_back(values.substr(0, width));
}

std::unique_ptr<Page> openPlainPage(const OpenFile& file, std::uint64_t position, const Column& column)
{
    return std::make_unique<PlainPage>(file, position, column);
}

} // namespace bindery::lance
