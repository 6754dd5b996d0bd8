#include "model/formats/lance/Column.h"

#include "model/codecs/JsonText.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <QFloat16>

#include <algorithm>
#include <bit>

namespace bindery::lance {
namespace {

using Type = Column::Type;

struct Scalar {
    std::string_view name;
    Type type = Type::Unknown;
    std::size_t width = 0;
};

/// The name of a date or a time goes on with its unit, and its value is a count of those.
constexpr auto scalars =
    std::to_array<Scalar>({{"string", Type::Text},         {"large_string", Type::Text},  {"bool", Type::Boolean, 1},
                           {"int8", Type::Signed, 1},      {"int16", Type::Signed, 2},    {"int32", Type::Signed, 4},
                           {"int64", Type::Signed, 8},     {"uint8", Type::Unsigned, 1},  {"uint16", Type::Unsigned, 2},
                           {"uint32", Type::Unsigned, 4},  {"uint64", Type::Unsigned, 8}, {"halffloat", Type::Real, 2},
                           {"float", Type::Real, 4},       {"double", Type::Real, 8},     {"date32", Type::Signed, 4},
                           {"date64", Type::Signed, 8},    {"time32", Type::Signed, 4},   {"time64", Type::Signed, 8},
                           {"timestamp", Type::Signed, 8}, {"duration", Type::Signed, 8}});

double realOf(std::string_view bytes)
{
    const auto bits = unsignedOf(bytes);
    if (bytes.size() == sizeof(qfloat16))
        return float{std::bit_cast<qfloat16>(static_cast<std::uint16_t>(bits))};
    return bytes.size() == sizeof(float) ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                         : std::bit_cast<double>(bits);
}

std::string jsonOf(Type type, std::string_view bytes)
{
    const auto number = unsignedOf(bytes);
    const auto unused = 64 - (8 * bytes.size());
    if (type == Type::Boolean)
        return (number & 1) != 0 ? "true" : "false";
    if (type == Type::Real)
        return unused == 0 ? json::realOf(realOf(bytes)) : json::realOf(static_cast<float>(realOf(bytes)));
    return type == Type::Signed ? std::to_string(static_cast<std::int64_t>(number << unused) >> unused)
                                : std::to_string(number);
}

} // namespace

Column Column::of(Field field)
{
    const auto parts = split(field.type, ':');
    const bool isList = parts.size() == 3 && parts[0] == "fixed_size_list";
    const auto dimension = isList ? QByteArrayView(parts[2]).toULongLong() : 0;
    const auto* scalar = std::ranges::find(scalars, parts.empty() ? "" : parts[isList ? 1 : 0], &Scalar::name);
    if (scalar == scalars.end()
        || (isList && (scalar->type < Type::Signed || dimension == 0 || dimension > limits::mebibyte)))
        return {std::move(field)};
    return {std::move(field), scalar->type, scalar->width, dimension};
}

FieldValue Column::fieldOf(std::string_view value) const
{
    if (type == Type::Text)
        return {std::string(value)};
    if (dimension == 0)
        return {jsonOf(type, value), true};
    std::vector<std::string> numbers;
    for (Cursor cursor(value); numbers.size() < dimension;)
        numbers.push_back(jsonOf(type, cursor.take(width)));
    return {json::arrayOf(numbers), true};
}

Vector Column::vectorOf(std::string_view value) const
{
    if (width == sizeof(float))
        return bindery::vectorOf(value);
    Vector vector(dimension);
    std::ranges::generate(
        vector, [&, cursor = Cursor(value)]() mutable { return static_cast<float>(realOf(cursor.take(width))); });
    return vector;
}

} // namespace bindery::lance
