#pragma once

#include "model/formats/lance/Arena.h"

#include <array>

// The ways in which Lance makes bytes fewer. Each throws a Fault.
namespace bindery::lance {

/// The frame must hold exactly `size` bytes.
std::string_view unzstd(std::string_view frame, std::uint64_t size, Arena& arena);

enum class Scheme : std::uint8_t { None, Lz4, Zstandard };
/// `bytes` start with the size of the result.
std::string_view decompress(Scheme scheme, std::string_view bytes, Arena& arena);

/// FSST: each byte of a text stands for up to eight.
class SymbolTable
{
public:
    explicit SymbolTable(std::string_view stored);

    std::string_view expand(std::string_view codes, Arena& arena) const;

private:
    static constexpr unsigned char escape = 255;

    bool m_isPlain = false;
    std::array<std::array<char, 8>, escape> m_symbols{};
    /// 0 for a code that stands for nothing.
    std::array<std::uint8_t, escape> m_lengths{};
};

inline constexpr std::size_t valuesInPack = 1024;
/// Fills `values`, of `width` bytes each, from the first ones of a pack.
void unpack(std::string_view pack, std::size_t width, std::span<char> values);
/// A byte for each of `count` bits, from bit `first`.
std::string_view bytesOfBits(std::string_view bits, std::size_t first, std::size_t count, Arena& arena);

} // namespace bindery::lance
