#include "model/formats/lance/Page.h"

namespace bindery::lance {
namespace {

// The fields of an encoding, of which one is set.
constexpr Message::Tag flatArray = 1;
constexpr Message::Tag nullable = 2;
constexpr Message::Tag vectorArray = 3;
constexpr Message::Tag texts = 6;
constexpr Message::Tag dictionary = 7;

/// Values of one width in one buffer.
struct Flat {
    std::uint64_t bits = 0;
    std::uint64_t buffer = 0;

    static Flat of(const Message& encoding)
    {
        const auto stored = encoding[flatArray];
        const Flat values{stored.number(1), stored[2].number(1)};
        expectKnown(stored.hasOnly({1, 2}) && stored[2].number(2) == 0);
        expectKnown(values.bits == 1 || (values.bits > 0 && values.bits <= 64 && values.bits % 8 == 0));
        return values;
    }
    std::size_t width() const { return (bits + 7) / 8; }
};

/// An encoding without what says which values are null.
struct Unwrapped {
    Message values;
    std::optional<Flat> validity;
    bool isAllNull = false;

    static Unwrapped of(const Message& encoding)
    {
        if (!encoding.has(nullable))
            return {encoding};
        const auto wrapper = encoding[nullable];
        if (wrapper.has(2))
            return {wrapper[2][2], Flat::of(wrapper[2][1])};
        return {wrapper[1][1], std::nullopt, wrapper.has(3)};
    }
};

/// Each text ends where its offset says. That of a null has `nullMark` added.
struct Texts {
    Flat ends;
    Flat bytes;
    std::uint64_t nullMark = 0;

    static Texts of(const Message& encoding)
    {
        const auto stored = encoding[texts];
        const Texts found{Flat::of(Unwrapped::of(stored[1]).values), Flat::of(stored[2]), stored.number(3)};
        expectKnown(found.nullMark > 0 && found.bytes.bits == 8);
        return found;
    }

    void read(const PageBuffers& buffers, RowRange rows, Cells& cells, Arena& arena) const
    {
        const std::uint64_t before = rows.first > 0 ? 1 : 0;
        const auto width = ends.width();
        const auto stored = buffers.readFlat(ends.buffer, ends.bits, {rows.first - before, rows.count + before}, arena);
        Cursor nextEnd(stored);
        auto start = nextEnd.takeNumber(before * width) % nullMark;
        const auto last = unsignedAt(stored, stored.size() - width, width) % nullMark;
        Cursor nextText(buffers.read(bytes.buffer, start, last - start, arena));
        for (auto left = rows.count; left > 0; --left) {
            const auto end = nextEnd.takeNumber(width);
            const auto text = nextText.take((end % nullMark) - start);
            cells.push_back(end >= nullMark ? std::nullopt : std::optional(text));
            start = end % nullMark;
        }
    }
};

class ArrayPage final : public Page
{
public:
    ArrayPage(const Message& encoding, PageBuffers buffers, Budget& budget)
        : m_buffers(std::move(buffers))
    {
        const auto outer = Unwrapped::of(encoding);
        const auto& values = outer.values;
        m_validity = outer.validity;
        if (values.has(texts)) {
            m_texts = Texts::of(values);
        } else if (values.has(dictionary)) {
            takeDictionary(values[dictionary], budget);
        } else if (values.has(vectorArray)) {
            const auto dimension = values[vectorArray].number(1);
            const auto items = Unwrapped::of(values[vectorArray][2]);
            m_flat = items.isAllNull ? std::nullopt : std::optional(Flat::of(items.values));
            expectKnown(dimension > 0 && dimension <= limits::mebibyte && (!m_flat || m_flat->bits > 1));
            if (m_flat)
                m_flat->bits *= dimension;
        } else if (!outer.isAllNull) {
            m_flat = Flat::of(values);
        }
    }

    void read(RowRange rows, Cells& cells, Arena& arena) override
    {
        if (m_texts)
            m_texts->read(m_buffers, rows, cells, arena);
        else if (m_flat)
            appendFixed(m_buffers.readFlat(m_flat->buffer, m_flat->bits, rows, arena), m_flat->width(), cells);
        else
            cells.resize(cells.size() + rows.count);
        const auto added = std::span(cells).last(rows.count);
        if (m_dictionaryArena) {
            arena.keep(m_dictionaryArena);
            for (auto& cell : added) {
                const auto index = unsignedOf(cell.value_or(""));
                expectFit(index < m_dictionary.size());
                cell = m_dictionary[index];
            }
        }
        const auto validity = m_validity ? m_buffers.readFlat(m_validity->buffer, 1, rows, arena) : "";
        for (std::size_t row = 0; row < validity.size(); ++row) {
            if (validity[row] == 0)
                added[row].reset();
        }
    }

private:
    void takeDictionary(const Message& stored, Budget& budget)
    {
        const auto count = static_cast<std::uint32_t>(stored.number(3));
        m_flat = Flat::of(Unwrapped::of(stored[1]).values);
        m_dictionaryArena = std::make_shared<Arena>(budget);
        m_dictionaryArena->charge(count * sizeof(Cells::value_type));
        // Index 0 is a null.
        m_dictionary.emplace_back();
        if (count > 0)
            Texts::of(Unwrapped::of(stored[2]).values).read(m_buffers, {0, count}, m_dictionary, *m_dictionaryArena);
    }

    PageBuffers m_buffers;
    std::optional<Flat> m_validity;
    /// With neither of these, every value is null.
    std::optional<Texts> m_texts;
    std::optional<Flat> m_flat;
    std::shared_ptr<Arena> m_dictionaryArena;
    Cells m_dictionary;
};

} // namespace

std::unique_ptr<Page> openArrayPage(const Message& encoding, PageBuffers buffers, Budget& budget)
{
    return std::make_unique<ArrayPage>(encoding, std::move(buffers), budget);
}

} // namespace bindery::lance
