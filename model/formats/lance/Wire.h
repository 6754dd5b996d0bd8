#pragma once

#include "model/formats/lance/Fault.h"

#include <vector>

// Bounded reads of little-endian numbers and of protobuf messages. All of them throw a Fault.
namespace bindery::lance {

inline std::string_view sliceOf(std::string_view bytes, std::uint64_t offset, std::uint64_t size)
{
    expectFit(offset <= bytes.size() && size <= bytes.size() - offset);
    return bytes.substr(offset, size);
}

/// Of up to eight bytes.
std::uint64_t unsignedOf(std::string_view bytes);

inline std::uint64_t unsignedAt(std::string_view bytes, std::uint64_t offset, std::size_t width)
{
    return unsignedOf(sliceOf(bytes, offset, width));
}

/// Takes bytes from the front.
class Cursor
{
public:
    explicit Cursor(std::string_view bytes)
        : m_bytes(bytes)
    {
    }

    std::string_view take(std::uint64_t size)
    {
        const auto taken = sliceOf(m_bytes, m_at, size);
        m_at += size;
        return taken;
    }
    std::uint64_t takeNumber(std::size_t width) { return unsignedOf(take(width)); }
    void alignTo8() { m_at = (m_at + 7) / 8 * 8; }
    std::string_view rest() const { return sliceOf(m_bytes, m_at, m_bytes.size() - std::min(m_at, m_bytes.size())); }

private:
    std::string_view m_bytes;
    std::size_t m_at = 0;
};

/// One level of a message. It points into the bytes that it was given. A field that is absent reads as 0 or empty.
class Message
{
public:
    using Tag = std::uint32_t;
    struct Member {
        Tag tag = 0;
        std::uint64_t number = 0;
        /// Its data is null for a number.
        std::string_view bytes;
        /// All of it as it is stored, the tag included.
        std::string_view stored;
    };

    explicit Message(std::string_view bytes);

    const std::vector<Member>& members() const { return m_members; }
    bool has(Tag tag) const { return find(tag) != nullptr; }
    std::uint64_t number(Tag tag) const;
    std::string_view bytes(Tag tag) const;
    Message operator[](Tag tag) const { return Message(bytes(tag)); }
    std::vector<std::string_view> all(Tag tag) const;
    /// Those of a repeated field, packed or not.
    std::vector<std::uint64_t> numbers(Tag tag) const;
    bool hasOnly(std::initializer_list<Tag> tags) const;
    /// The message as it is stored, apart from these fields.
    std::string without(std::initializer_list<Tag> tags) const;

private:
    const Member* find(Tag tag) const;

    std::vector<Member> m_members;
};

/// The bytes after the 32-bit length at `offset`.
std::string_view sizedAt(std::string_view bytes, std::uint64_t offset);

/// The last 16 bytes of a manifest and of a data file.
struct Footer {
    static constexpr std::size_t size = 16;

    /// Where the message of a manifest or of a file in format 0.1 is.
    std::uint64_t position = 0;
    std::uint64_t major = 0;
    std::uint64_t minor = 0;

    /// `end` is the file, or as much of its end as `size`.
    static Footer of(std::string_view end);
};

} // namespace bindery::lance
