#pragma once

#include "model/formats/lance/Manifest.h"
#include "model/store/Record.h"

namespace bindery::lance {

/// A field, with what the bytes of its values mean.
struct Column {
    enum class Type : std::uint8_t { Unknown, Text, Boolean, Signed, Unsigned, Real };

    Field field;
    Type type = Type::Unknown;
    /// The bytes of one number. A boolean is decoded into one, and a text has none.
    std::size_t width = 0;
    /// 0 unless each value is a list of so many numbers.
    std::size_t dimension = 0;

    static Column of(Field field);
    bool isVector() const { return type == Type::Real && dimension > 0; }
    bool canBeId() const
    {
        return dimension == 0 && (type == Type::Text || type == Type::Signed || type == Type::Unsigned);
    }
    /// 0 for a text.
    std::size_t bytesOfValue() const { return width * std::max<std::size_t>(dimension, 1); }
    /// Both take a value of bytesOfValue().
    FieldValue fieldOf(std::string_view value) const;
    Vector vectorOf(std::string_view value) const;
};

} // namespace bindery::lance
