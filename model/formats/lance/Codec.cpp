#include "model/formats/lance/Codec.h"

#include <algorithm>
#include <bit>

namespace bindery::lance {
namespace {

// The fields of an encoding, of which one is set.
constexpr Message::Tag flat = 1;
constexpr Message::Tag variable = 2;
constexpr Message::Tag packsOfOneWidth = 4;
constexpr Message::Tag packsWithWidths = 5;
constexpr Message::Tag fsst = 6;
constexpr Message::Tag runs = 8;
constexpr Message::Tag general = 10;
constexpr Message::Tag vectors = 11;

/// With any other field, the message would mean something else than Bindery takes it for.
Message known(const Message& encoding, Message::Tag tag, std::initializer_list<Message::Tag> fields)
{
    auto inner = encoding[tag];
    expectKnown(encoding.has(tag) && inner.hasOnly(fields));
    return inner;
}

std::size_t bitsOfFlat(const Message& encoding)
{
    const auto bits = known(encoding, flat, {1}).number(1);
    expectKnown(bits <= 8 * limits::mebibyte);
    return bits;
}

std::size_t bitsOfWord(std::uint64_t bits)
{
    expectKnown(std::has_single_bit(bits) && bits >= 8 && bits <= 64);
    return bits;
}

} // namespace

std::string_view Values::at(std::uint64_t index) const
{
    expectFit(index < (width == 0 ? texts.size() : fixed.size() / width));
    return width == 0 ? texts[index] : fixed.substr(index * width, width);
}

Codec::Codec(const Message& encoding)
{
    auto inner = encoding;
    while (inner.has(general) || inner.has(fsst)) {
        if (inner.has(general)) {
            const auto wrapper = known(inner, general, {1, 3});
            const auto scheme = wrapper[1].number(1);
            expectKnown(m_scheme == Scheme::None && (scheme == 1 || scheme == 2));
            m_scheme = scheme == 1 ? Scheme::Lz4 : Scheme::Zstandard;
            inner = wrapper[3];
        } else {
            const auto wrapper = known(inner, fsst, {1, 2});
            expectKnown(!m_symbols);
            m_symbols.emplace(wrapper.bytes(1));
            inner = wrapper[2];
        }
    }
    takeInnermost(inner);
    expectKnown(!m_symbols || m_kind == Kind::Texts);
}

void Codec::takeInnermost(const Message& encoding)
{
    if (encoding.has(variable)) {
        m_kind = Kind::Texts;
        m_bits = bitsOfWord(bitsOfFlat(known(encoding, variable, {1})[1]));
    } else if (encoding.has(vectors)) {
        const auto list = known(encoding, vectors, {1, 2, 3});
        expectKnown(list.number(1) > 0 && list.number(1) <= limits::mebibyte);
        m_kind = Kind::Vectors;
        m_bits = list.number(1) * bitsOfWord(bitsOfFlat(list[2]));
        m_otherBits = list.number(3) != 0 ? list.number(1) : 0;
    } else if (encoding.has(runs)) {
        const auto parts = known(encoding, runs, {1, 2});
        m_kind = Kind::Runs;
        m_bits = bitsOfWord(bitsOfFlat(parts[1]));
        m_otherBits = bitsOfWord(bitsOfFlat(parts[2]));
    } else if (encoding.has(packsWithWidths)) {
        m_kind = Kind::PacksWithWidths;
        m_bits = bitsOfWord(known(encoding, packsWithWidths, {1}).number(1));
    } else if (encoding.has(packsOfOneWidth)) {
        const auto packs = known(encoding, packsOfOneWidth, {1, 3});
        m_kind = Kind::PacksOfOneWidth;
        m_bits = bitsOfWord(packs.number(1));
        m_otherBits = bitsOfFlat(packs[3]);
    } else {
        m_bits = bitsOfFlat(encoding);
        expectKnown(m_bits == 1 || (m_bits > 0 && m_bits % 8 == 0));
    }
}

Values Codec::decodeChunk(std::span<const std::string_view> buffers, std::size_t count, Arena& arena) const
{
    const bool hasTwo = m_kind == Kind::Runs || (m_kind == Kind::Vectors && m_otherBits > 0);
    expectKnown(buffers.size() == (hasTwo ? 2 : 1));
    const auto first = decompress(m_scheme, buffers.front(), arena);
    if (m_kind == Kind::Texts)
        return decodeTexts(first, first, count, arena);
    if (m_kind == Kind::Runs)
        return decodeRuns(first, buffers.back(), count, arena);
    return decodeFixed(hasTwo ? buffers.back() : first, count, arena);
}

Values Codec::decodeBlock(std::string_view buffer, std::size_t count, Arena& arena) const
{
    const auto plain = decompress(m_scheme, buffer, arena);
    Cursor cursor(plain);
    if (m_kind == Kind::Texts) {
        expectKnown(cursor.takeNumber(m_bits / 8) == m_bits);
        const auto start = cursor.takeNumber(m_bits / 8);
        return decodeTexts(cursor.rest(), sliceOf(plain, start, plain.size() - start), count, arena);
    }
    if (m_kind == Kind::Runs) {
        const auto values = cursor.take(cursor.takeNumber(8));
        return decodeRuns(values, cursor.rest(), count, arena);
    }
    expectKnown(m_kind != Kind::Vectors || m_otherBits == 0);
    return decodeFixed(plain, count, arena);
}

std::string_view Codec::decodeOne(std::string_view stored, Arena& arena) const
{
    const auto plain = decompress(m_scheme, stored, arena);
    if (m_kind == Kind::Texts)
        return m_symbols ? m_symbols->expand(plain, arena) : plain;
    expectKnown(m_kind == Kind::Vectors || (m_kind == Kind::Flat && m_bits > 1));
    return sliceOf(plain, (m_otherBits + 7) / 8, m_bits / 8);
}

Values Codec::decodeFixed(std::string_view buffer, std::size_t count, Arena& arena) const
{
    if (m_bits == 1)
        return {1, bytesOfBits(buffer, 0, count, arena)};
    const bool isPacked = m_kind == Kind::PacksWithWidths || m_kind == Kind::PacksOfOneWidth;
    return {m_bits / 8, isPacked ? unpackAll(buffer, count, arena) : sliceOf(buffer, 0, count * (m_bits / 8))};
}

Values Codec::decodeTexts(std::string_view offsets, std::string_view bytes, std::size_t count, Arena& arena) const
{
    const auto width = m_bits / 8;
    Cursor cursor(sliceOf(offsets, 0, (count + 1) * width));
    arena.charge(count * sizeof(std::string_view));
    Values values;
    values.texts.reserve(count);
    for (auto start = cursor.takeNumber(width); values.texts.size() < count;) {
        const auto end = cursor.takeNumber(width);
        const auto text = sliceOf(bytes, start, end - start);
        values.texts.push_back(m_symbols ? m_symbols->expand(text, arena) : text);
        start = end;
    }
    return values;
}

Values Codec::decodeRuns(std::string_view values, std::string_view lengths, std::size_t count, Arena& arena) const
{
    const auto width = m_bits / 8;
    const auto decoded = arena.allocate(count * width);
    Cursor nextValue(values);
    Cursor nextLength(lengths);
    for (auto next = decoded.begin(); next != decoded.end();) {
        const auto value = nextValue.take(width);
        for (auto left = nextLength.takeNumber(m_otherBits / 8); left > 0 && next != decoded.end(); --left)
            next = std::ranges::copy(value, next).out;
    }
    return {width, {decoded.data(), decoded.size()}};
}

std::string_view Codec::unpackAll(std::string_view packs, std::size_t count, Arena& arena) const
{
    const auto width = m_bits / 8;
    const auto decoded = arena.allocate(count * width);
    Cursor cursor(packs);
    for (auto rest = decoded; !rest.empty();) {
        const auto part = rest.first(std::min(rest.size(), valuesInPack * width));
        rest = rest.subspan(part.size());
        // The values after the last full pack stand as they are, where that is shorter.
        if (m_kind == Kind::PacksOfOneWidth && part.size() < valuesInPack * width
            && cursor.rest().size() == part.size()) {
            std::ranges::copy(cursor.rest(), part.begin());
            break;
        }
        const auto bits = m_kind == Kind::PacksWithWidths ? cursor.takeNumber(width) : m_otherBits;
        expectFit(bits <= m_bits);
        unpack(cursor.take(bits * valuesInPack / 8), width, part);
    }
    return {decoded.data(), decoded.size()};
}

} // namespace bindery::lance
