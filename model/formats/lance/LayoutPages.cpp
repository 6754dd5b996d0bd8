#include "model/formats/lance/Codec.h"
#include "model/formats/lance/Page.h"

#include <algorithm>

namespace bindery::lance {
namespace {

/// There is one for the value, and one for each struct around it. Any others belong to a list.
void expectPlainLayers(const std::vector<std::uint64_t>& layers)
{
    constexpr std::uint64_t neverNull = 1;
    constexpr std::uint64_t sometimesNull = 3;
    expectKnown(
        std::ranges::all_of(layers, [](std::uint64_t layer) { return layer == neverNull || layer == sometimesNull; }));
}

/// Values with the memory that they point into.
struct Decoded {
    explicit Decoded(Budget& budget)
        : arena(budget)
    {
    }

    Arena arena;
    Values values;
    /// If there are any, a level other than 0 marks a null.
    std::optional<Values> levels;

    bool isNull(std::uint64_t index) const { return levels && unsignedOf(levels->at(index)) != 0; }
};

/// Small values, in chunks that are decoded whole.
class MiniBlockPage final : public Page
{
public:
    MiniBlockPage(const Message& layout, PageBuffers buffers, std::uint64_t rows, Budget& budget)
        : m_buffers(std::move(buffers))
        , m_codec(layout[3])
        , m_sizeWidth(layout.number(10) != 0 ? 4 : 2)
        , m_valueBuffers(layout.number(7))
        , m_index(budget)
    {
        expectKnown(layout.hasOnly({2, 3, 4, 5, 6, 7, 9, 10}) && m_valueBuffers <= 2);
        expectPlainLayers(layout.numbers(6));
        if (layout.has(2))
            m_levelCodec.emplace(layout[2]);
        if (layout.has(4)) {
            m_dictionary = std::make_shared<Decoded>(budget);
            auto& arena = m_dictionary->arena;
            m_dictionary->values = Codec(layout[4]).decodeBlock(m_buffers.readAll(2, arena),
                                                                static_cast<std::uint32_t>(layout.number(5)), arena);
        }
        findChunks(rows);
    }

    void read(RowRange rows, Cells& cells, Arena& arena) override
    {
        arena.keep(m_dictionary);
        for (auto row = rows.first; row < rows.end();) {
            const auto next = std::ranges::upper_bound(m_starts, row, std::less(), &Start::row);
            const auto& start = *(next - 1);
            if (m_chunkStart != &start) {
                m_chunk = decodeChunk(start, *next, arena.budget());
                m_chunkStart = &start;
            }
            arena.keep(m_chunk);
            for (; row < std::min(rows.end(), next->row); ++row)
                cells.push_back(cellAt(row - start.row));
        }
    }

private:
    struct Start {
        std::uint64_t row = 0;
        std::uint64_t offset = 0;
    };

    void findChunks(std::uint64_t rows)
    {
        const auto words = m_buffers.readAll(0, m_index);
        m_index.charge(words.size() / m_sizeWidth * sizeof(Start));
        Start next;
        for (Cursor cursor(words); !cursor.rest().empty();) {
            expectFit(next.row < rows);
            m_starts.push_back(next);
            const auto word = cursor.takeNumber(m_sizeWidth);
            next = {next.row + (std::uint64_t{1} << (word & 15)), next.offset + (8 * ((word >> 4) + 1))};
        }
        expectFit(!m_starts.empty());
        // The last chunk takes the rest.
        m_starts.push_back({rows, next.offset});
    }

    std::shared_ptr<Decoded> decodeChunk(const Start& start, const Start& next, Budget& budget) const
    {
        auto chunk = std::make_shared<Decoded>(budget);
        Cursor cursor(m_buffers.read(1, start.offset, next.offset - start.offset, chunk->arena));
        const auto levelCount = cursor.takeNumber(2);
        const auto levelBytes = cursor.takeNumber(m_levelCodec ? 2 : 0);
        Cursor sizes(cursor.take(m_valueBuffers * m_sizeWidth));
        const auto takeBuffer = [&](std::uint64_t size) {
            cursor.alignTo8();
            return cursor.take(size);
        };
        if (m_levelCodec)
            chunk->levels = m_levelCodec->decodeBlock(takeBuffer(levelBytes), levelCount, chunk->arena);
        std::vector<std::string_view> buffers(m_valueBuffers);
        std::ranges::generate(buffers, [&] { return takeBuffer(sizes.takeNumber(m_sizeWidth)); });
        chunk->values = m_codec.decodeChunk(buffers, next.row - start.row, chunk->arena);
        return chunk;
    }

    std::optional<std::string_view> cellAt(std::uint64_t index) const
    {
        if (m_chunk->isNull(index))
            return std::nullopt;
        const auto value = m_chunk->values.at(index);
        return m_dictionary ? m_dictionary->values.at(unsignedOf(value)) : value;
    }

    PageBuffers m_buffers;
    Codec m_codec;
    std::optional<Codec> m_levelCodec;
    std::size_t m_sizeWidth;
    std::size_t m_valueBuffers;
    Arena m_index;
    /// One for each chunk, and one for the end.
    std::vector<Start> m_starts;
    std::shared_ptr<Decoded> m_dictionary;
    /// The one that was read last.
    std::shared_ptr<Decoded> m_chunk;
    const Start* m_chunkStart = nullptr;
};

/// Every row that is not null has the same value.
class ConstantPage final : public Page
{
public:
    ConstantPage(const Message& layout, const PageBuffers& buffers, Budget& budget)
        : m_decoded(std::make_shared<Decoded>(budget))
    {
        expectKnown(layout.hasOnly({5, 6, 8, 10}));
        expectPlainLayers(layout.numbers(5));
        auto& arena = m_decoded->arena;
        const auto count = buffers.sizes.size();
        if (layout.has(6)) {
            const auto value = arena.allocate(layout.bytes(6).size());
            std::ranges::copy(layout.bytes(6), value.begin());
            m_value.emplace(value.data(), value.size());
        } else if (count % 2 == 1) {
            m_value = lastPartOf(buffers.readAll(0, arena));
        }
        const auto levels = m_value && count >= 2 ? buffers.readAll(count - 1, arena) : "";
        if (!levels.empty())
            m_decoded->levels =
                layout.has(8)
                    ? Codec(layout[8]).decodeBlock(levels, static_cast<std::uint32_t>(layout.number(10)), arena)
                    : Values{2, levels};
    }

    void read(RowRange rows, Cells& cells, Arena& arena) override
    {
        arena.keep(m_decoded);
        for (auto row = rows.first; row < rows.end(); ++row)
            cells.push_back(m_decoded->isNull(row) ? std::nullopt : m_value);
    }

private:
    static std::string_view lastPartOf(std::string_view stored)
    {
        Cursor parts(stored);
        Cursor sizes(parts.take(4 * parts.takeNumber(4)));
        auto last = parts.take(sizes.takeNumber(4));
        while (!sizes.rest().empty())
            last = parts.take(sizes.takeNumber(4));
        return last;
    }

    std::shared_ptr<Decoded> m_decoded;
    std::optional<std::string_view> m_value;
};

/// Large values, each after its level and its length. For those of several lengths, a second buffer has where each
/// starts.
class FullZipPage final : public Page
{
public:
    FullZipPage(const Message& layout, PageBuffers buffers, std::uint64_t rows)
        : m_buffers(std::move(buffers))
        , m_codec(layout[7])
        , m_rows(rows)
        , m_levelWidth((layout.number(2) + 7) / 8)
        , m_valueWidth(static_cast<std::uint32_t>(layout.number(3)) / 8)
        , m_lengthWidth(layout.number(4) / 8)
    {
        expectKnown(layout.hasOnly({2, 3, 4, 5, 6, 7, 8}) && m_levelWidth <= 1
                    && (m_valueWidth > 0) != (m_lengthWidth > 0));
        expectKnown(m_valueWidth > 0 || m_buffers.sizes.size() == 2);
        expectPlainLayers(layout.numbers(8));
    }

    void read(RowRange rows, Cells& cells, Arena& arena) override
    {
        const auto start = offsetOf(rows.first, arena);
        Cursor cursor(m_buffers.read(0, start, offsetOf(rows.end(), arena) - start, arena));
        for (auto left = rows.count; left > 0; --left) {
            const bool isNull = cursor.takeNumber(m_levelWidth) != 0;
            const auto stored = cursor.take(m_valueWidth + cursor.takeNumber(isNull ? 0 : m_lengthWidth));
            cells.push_back(isNull ? std::nullopt : std::optional(m_codec.decodeOne(stored, arena)));
        }
        expectFit(cursor.rest().empty());
    }

private:
    std::uint64_t offsetOf(std::uint64_t row, Arena& arena) const
    {
        if (m_valueWidth > 0)
            return row * (m_levelWidth + m_valueWidth);
        const auto width = m_buffers.sizeOf(1) / (m_rows + 1);
        return unsignedOf(m_buffers.read(1, row * width, width, arena));
    }

    PageBuffers m_buffers;
    Codec m_codec;
    std::uint64_t m_rows;
    std::size_t m_levelWidth;
    std::size_t m_valueWidth;
    std::size_t m_lengthWidth;
};

} // namespace

std::unique_ptr<Page> openLayoutPage(const Message& layout, PageBuffers buffers, std::uint64_t rows, Budget& budget)
{
    if (layout.has(1))
        return std::make_unique<MiniBlockPage>(layout[1], std::move(buffers), rows, budget);
    if (layout.has(2))
        return std::make_unique<ConstantPage>(layout[2], buffers, budget);
    expectKnown(layout.has(3));
    return std::make_unique<FullZipPage>(layout[3], std::move(buffers), rows);
}

} // namespace bindery::lance
