#include "model/codecs/sqlite/Rows.h"

#include "model/Tr.h"
#include "model/io/Text.h"

#include <QLocale>
#include <QtEndian>

#include <array>
#include <bit>

namespace bindery::sqlite {
namespace {

template <typename Number>
void appendTagged(std::string& bytes, char tag, Number number)
{
    std::array<char, 1 + sizeof(Number)> buffer{tag};
    qToLittleEndian(number, &buffer[1]);
    bytes.append(buffer.data(), buffer.size());
}

template <typename Number>
std::optional<Number> takeNumber(std::string_view& bytes)
{
    if (bytes.size() < sizeof(Number))
        return std::nullopt;
    const auto number = qFromLittleEndian<Number>(bytes.begin());
    bytes.remove_prefix(sizeof(Number));
    return number;
}

std::optional<Value> takeValue(std::string_view& bytes)
{
    const char tag = bytes.front();
    bytes.remove_prefix(1);
    if (tag == 'n')
        return Value();
    if (tag == 'i' || tag == 'r') {
        const auto bits = takeNumber<std::int64_t>(bytes);
        if (!bits)
            return std::nullopt;
        return tag == 'i' ? Value(*bits) : Value(std::bit_cast<double>(*bits));
    }
    const auto size = takeNumber<std::uint32_t>(bytes);
    if ((tag != 't' && tag != 'b') || !size || *size > bytes.size())
        return std::nullopt;
    const auto content = bytes.substr(0, *size);
    bytes.remove_prefix(*size);
    return tag == 't' ? Value(content) : Value(Database::Blob{content});
}

} // namespace

void appendValue(std::string& bytes, const Value& value)
{
    if (std::holds_alternative<std::monostate>(value)) {
        bytes += 'n';
    } else if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        appendTagged(bytes, 'i', *integer);
    } else if (const auto* real = std::get_if<double>(&value)) {
        appendTagged(bytes, 'r', std::bit_cast<std::int64_t>(*real));
    } else {
        // SQLite's own limit keeps a value below 2 GiB.
        appendTagged(bytes, std::holds_alternative<Database::Blob>(value) ? 'b' : 't',
                     static_cast<std::uint32_t>(bytesOf(value).size()));
        bytes += bytesOf(value);
    }
}

std::string encodeRow(std::span<const Value> values)
{
    std::string bytes;
    for (const auto& value : values)
        appendValue(bytes, value);
    return bytes;
}

std::string encodeRow(const Database::Statement& statement, int firstColumn)
{
    std::string bytes;
    for (int column = firstColumn, count = statement.columnCount(); column < count; ++column)
        appendValue(bytes, statement.value(column));
    return bytes;
}

std::optional<Values> decodeRow(std::string_view bytes)
{
    Values values;
    while (!bytes.empty()) {
        const auto value = takeValue(bytes);
        if (!value)
            return std::nullopt;
        values.push_back(*value);
    }
    return values;
}

std::string_view bytesOf(const Value& value)
{
    if (const auto* blob = std::get_if<Database::Blob>(&value))
        return blob->bytes;
    const auto* text = std::get_if<std::string_view>(&value);
    return text == nullptr ? std::string_view() : *text;
}

std::int64_t integerOf(const Value& value)
{
    const auto* integer = std::get_if<std::int64_t>(&value);
    return integer == nullptr ? 0 : *integer;
}

std::string textOf(const Value& value)
{
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return std::to_string(*integer);
    if (const auto* real = std::get_if<double>(&value))
        return QByteArray::number(*real, 'g', QLocale::FloatingPointShortest).toStdString();
    if (const auto* blob = std::get_if<Database::Blob>(&value))
        return Tr::tr("(%1, not text)").arg(sizeText(blob->bytes.size())).toStdString();
    return std::string(bytesOf(value));
}

} // namespace bindery::sqlite
