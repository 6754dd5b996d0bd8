#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace bindery {

/// XXH3-128 of some content. It detects change; it does not resist someone who is looking for a collision.
struct ContentHash {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    static ContentHash of(std::string_view bytes);
    static std::optional<ContentHash> fromHex(std::string_view hex);
    std::string hex() const;
    auto operator<=>(const ContentHash&) const = default;
};

/// The lower-case hexadecimal SHA-256 of the parts, joined.
std::string sha256Hex(std::initializer_list<std::string_view> parts);

} // namespace bindery
