#include "model/formats/lance/Compression.h"

#include "model/Tr.h"
#include "model/formats/lance/Wire.h"

#include <QtEndian>
#include <lz4.h>
#include <zstd.h>

#include <algorithm>
#include <cstring>

namespace bindery::lance {
namespace {

void expectDecompressed(bool isWhole)
{
    if (!isWhole)
        throwDamage(Tr::tr("It is garbled: a compressed value in it cannot be decoded"));
}

} // namespace

std::string_view unzstd(std::string_view frame, std::uint64_t size, Arena& arena)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const auto plain = arena.allocate(size);
    expectDecompressed(ZSTD_decompressDCtx(context.get(), plain.data(), plain.size(), frame.begin(), frame.size())
                       == size);
    return {plain.data(), plain.size()};
}

std::string_view decompress(Scheme scheme, std::string_view bytes, Arena& arena)
{
    if (scheme == Scheme::None || bytes.empty())
        return bytes;
    Cursor cursor(bytes);
    const auto size = cursor.takeNumber(scheme == Scheme::Lz4 ? 4 : 8);
    const auto packed = cursor.rest();
    if (scheme == Scheme::Zstandard)
        return unzstd(packed, size, arena);
    const auto plain = arena.allocate(size);
    expectDecompressed(
        LZ4_decompress_safe(packed.begin(), plain.data(), static_cast<int>(packed.size()), static_cast<int>(size))
        == std::ssize(plain));
    return {plain.data(), plain.size()};
}

SymbolTable::SymbolTable(std::string_view stored)
    : m_isPlain(unsignedAt(stored, 3, 1) == 0)
{
    Cursor cursor(stored);
    const auto count = m_isPlain ? 0 : unsignedAt(cursor.take(8), 0, 1);
    for (auto& symbol : std::span(m_symbols).first(count))
        std::ranges::copy(cursor.take(symbol.size()), symbol.begin());
    for (auto& length : std::span(m_lengths).first(count)) {
        length = static_cast<std::uint8_t>(cursor.takeNumber(1));
        expectFit(length <= m_symbols.front().size());
    }
}

std::string_view SymbolTable::expand(std::string_view codes, Arena& arena) const
{
    if (m_isPlain)
        return codes;
    const auto text = arena.allocate(codes.size() * m_symbols.front().size());
    auto* next = text.data();
    bool isKnown = true;
    for (std::size_t at = 0; at < codes.size(); ++at) {
        if (const auto code = static_cast<unsigned char>(codes[at]); code != escape) {
            std::memcpy(next, m_symbols[code].data(), m_symbols[code].size());
            next += m_lengths[code];
            isKnown = isKnown && m_lengths[code] != 0;
        } else {
            expectDecompressed(++at < codes.size());
            *next++ = codes[at];
        }
    }
    expectDecompressed(isKnown);
    return arena.shorten(text, static_cast<std::size_t>(next - text.data()));
}

/// The values are dealt out to lanes, so that the owner can unpack many at once. A lane's bits lie in every so many
/// words.
void unpack(std::string_view pack, std::size_t width, std::span<char> values)
{
    constexpr std::array<std::size_t, 8> order{0, 4, 2, 6, 1, 5, 3, 7};
    const auto wordBits = 8 * width;
    const auto lanes = valuesInPack / wordBits;
    const auto bits = pack.size() * 8 / valuesInPack;
    expectFit(bits <= wordBits);
    const auto mask = bits == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << bits) - 1;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const auto wordAt = [&](std::size_t word) { return unsignedAt(pack, ((word * lanes) + lane) * width, width); };
        for (std::size_t row = 0; row < wordBits; ++row) {
            const auto place = ((order.at(row / 8) * 16) + (row % 8 * 128) + lane) * width;
            if (place >= values.size())
                continue;
            const auto word = row * bits / wordBits;
            const auto shift = row * bits % wordBits;
            quint64 value = bits == 0 ? 0 : wordAt(word) >> shift;
            if (shift + bits > wordBits)
                value |= wordAt(word + 1) << (wordBits - shift);
            value = qToLittleEndian<quint64>(value & mask);
            std::memcpy(&values[place], &value, width);
        }
    }
}

std::string_view bytesOfBits(std::string_view bits, std::size_t first, std::size_t count, Arena& arena)
{
    expectFit(first + count <= 8 * bits.size());
    const auto bytes = arena.allocate(count);
    for (auto bit = first; auto& byte : bytes) {
        byte = static_cast<char>((static_cast<unsigned char>(bits[bit / 8]) >> (bit % 8)) & 1);
        ++bit;
    }
    return {bytes.data(), bytes.size()};
}

} // namespace bindery::lance
