#pragma once

#include "model/formats/lance/Compression.h"
#include "model/formats/lance/Wire.h"

#include <optional>

namespace bindery::lance {

/// Decoded values, which point into an Arena.
struct Values {
    /// 0 for texts.
    std::size_t width = 0;
    std::string_view fixed;
    std::vector<std::string_view> texts;

    std::string_view at(std::uint64_t index) const;
};

/// How the values of a page in format 2.1 or 2.2 are stored. Every method throws a Fault.
class Codec
{
public:
    explicit Codec(const Message& encoding);

    /// The values of one chunk of a mini-block page.
    Values decodeChunk(std::span<const std::string_view> buffers, std::size_t count, Arena& arena) const;
    /// Levels or a dictionary, which have one buffer.
    Values decodeBlock(std::string_view buffer, std::size_t count, Arena& arena) const;
    /// A value of a full-zip page, where each is stored by itself.
    std::string_view decodeOne(std::string_view stored, Arena& arena) const;

private:
    enum class Kind : std::uint8_t { Flat, Texts, Vectors, Runs, PacksWithWidths, PacksOfOneWidth };

    void takeInnermost(const Message& encoding);
    Values decodeFixed(std::string_view buffer, std::size_t count, Arena& arena) const;
    /// `offsets` count from the start of `bytes`.
    Values decodeTexts(std::string_view offsets, std::string_view bytes, std::size_t count, Arena& arena) const;
    Values decodeRuns(std::string_view values, std::string_view lengths, std::size_t count, Arena& arena) const;
    std::string_view unpackAll(std::string_view packs, std::size_t count, Arena& arena) const;

    Kind m_kind = Kind::Flat;
    Scheme m_scheme = Scheme::None;
    std::optional<SymbolTable> m_symbols;
    /// Of a value, or of the offset of a text.
    std::size_t m_bits = 0;
    /// Of a packed value, of the length of a run, or of the validity before a vector.
    std::size_t m_otherBits = 0;
};

} // namespace bindery::lance
