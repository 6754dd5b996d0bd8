#include "model/formats/agentmemory/Wrapper.h"

#include "model/Tr.h"
#include "model/codecs/JsonReader.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <utility>

namespace bindery::agentmemory {
namespace {

constexpr std::size_t trailerSize = 8;
constexpr std::size_t alignment = 4;
constexpr char filler = '\xFF';

/// All that follows a payload of this size.
std::string tailFor(std::size_t size)
{
    std::string tail;
    if (size <= trailerSize)
        return tail.append(trailerSize - size, filler);
    tail.append((alignment - (size % alignment)) % alignment, '\0');
    std::array<char, trailerSize> trailer{};
    qToLittleEndian(static_cast<quint32>((size & 0x3FU) | 0x80U | ((size >> 6U) << 8U)), trailer.data());
    qToLittleEndian(-static_cast<qint32>(size + tail.size()), trailer.data() + 4);
    return tail.append(trailer.data(), trailer.size());
}

/// Names the likely story of a file whose last bytes are no trailer.
std::unexpected<Error> noTrailer(std::string_view bytes)
{
    if (bytes.find_first_not_of('\0') == std::string_view::npos)
        return failure({}, bytes.empty() ? Tr::tr("The file is empty") : Tr::tr("The file holds nothing but zeros"));
    if (bytes.starts_with('{') && json::object(bytes))
        return failure({}, Tr::tr("The file is plain JSON, without the engine's trailer"));
    return failure({}, Tr::tr("The file does not end in the engine's trailer: it was cut short or added to"));
}

/// Stops at the first fault, and leaves it in the reader.
std::vector<json::Member> readRows(JsonReader& reader)
{
    std::vector<json::Member> rows;
    if (!reader.enterObject())
        return rows;
    while (reader.nextMember()) {
        auto name = reader.name();
        if (const auto value = reader.readRaw())
            rows.push_back({std::move(name), *value});
    }
    return rows;
}

} // namespace

Result<std::string_view> unwrap(std::string_view bytes)
{
    if (bytes.size() < trailerSize || bytes.size() % alignment != 0)
        return noTrailer(bytes);
    const auto end = bytes.size() - trailerSize;
    const auto trailer = bytes.substr(end);
    const std::size_t word = qFromLittleEndian<quint32>(trailer.data());
    if ((word & 0xC0U) != 0x80U) {
        const auto payload = trailer.substr(0, trailer.find(filler));
        return json::object(payload) ? Result<std::string_view>(payload) : noTrailer(bytes);
    }
    const auto size = (word & 0x3FU) | ((word >> 8U) << 6U);
    const auto start = static_cast<std::int64_t>(end) + qFromLittleEndian<qint32>(trailer.data() + 4);
    if (start < 0 || static_cast<std::size_t>(start) + size > end)
        return failure({}, Tr::tr("Its trailer points outside the file"));
    if (size <= trailerSize)
        return failure({}, Tr::tr("Its trailer is of the long form, which the engine rejects for so short a text"));
    return bytes.substr(static_cast<std::size_t>(start), size);
}

std::string wrap(std::string_view payload)
{
    return std::string(payload) + tailFor(payload.size());
}

bool isCanonical(std::string_view bytes, std::string_view payload)
{
    return payload.data() == bytes.data() && bytes.substr(payload.size()) == tailFor(payload.size());
}

bool hasTooManyRows(std::string_view bytes)
{
    constexpr std::string_view shortestRow = R"("":0,)";
    JsonReader reader(bytes);
    if (bytes.size() < limits::items * shortestRow.size() || !reader.enterObject())
        return false;
    std::size_t rows = 0;
    while (rows <= limits::items && reader.nextMember() && reader.skipValue())
        ++rows;
    return rows > limits::items;
}

Result<json::Object> decodeScope(std::string_view bytes)
{
    const auto payload = unwrap(bytes);
    BINDERY_TRY(payload);
    if (const auto offset = firstInvalidUtf8(*payload))
        return failure({}, Tr::tr("Its text is not UTF-8 at byte %1").arg(*offset));
    if (payload->starts_with(byteOrderMark))
        return failure({}, Tr::tr("Its text starts with a byte-order mark"));
    JsonReader reader(*payload, JsonReader::Dialect::Serde);
    auto rows = readRows(reader);
    reader.finish();
    if (const auto& fault = reader.fault())
        return failure({},
                       fault->kind == JsonFault::Kind::Shape ? Tr::tr("Its text is not a JSON object") : fault->text());
    return json::Object(std::move(rows));
}

std::optional<std::string> rewrapped(std::string_view bytes)
{
    // An editor may turn each byte of the trailer into a replacement character, of three bytes.
    constexpr std::size_t longestRemnant = 3 * trailerSize;
    constexpr std::string_view blanks(" \t\r\n\0", 5);
    const auto text = withoutBom(bytes);
    JsonReader reader(text, JsonReader::Dialect::Serde);
    const auto payload = reader.peek() == JsonReader::Type::Object ? reader.readRaw() : std::nullopt;
    if (!payload)
        return std::nullopt;
    const std::string_view remnant(payload->end(), text.end());
    const auto marks = std::ranges::count_if(remnant, [&](char byte) { return !blanks.contains(byte); });
    if (std::cmp_greater(marks, longestRemnant) || remnant.contains("\":"))
        return std::nullopt;
    auto file = wrap(*payload);
    return decodeScope(file) ? std::optional(std::move(file)) : std::nullopt;
}

json::Object salvageRows(std::string_view bytes)
{
    auto text = withoutBom(bytes);
    text = text.substr(0, firstInvalidUtf8(text).value_or(text.size()));
    JsonReader reader(text);
    auto rows = readRows(reader);
    // Only a number can be cut and still parse, and only where the damage follows it at once.
    if (const auto& fault = reader.fault(); fault && !rows.empty()) {
        const auto last = rows.back().value;
        if (json::number(last) && text.substr(0, fault->offset).end() == last.end())
            rows.pop_back();
    }
    return json::Object(std::move(rows));
}

std::string_view textAfterRows(std::string_view bytes, const json::Object& rows)
{
    auto rest = bytes;
    for (const auto& row : rows.members()) {
        if (const std::string_view after(row.value.end(), bytes.end()); after.size() < rest.size())
            rest = after;
    }
    rest.remove_prefix(std::min(rest.find_first_not_of("{,"), rest.size()));
    return rest.substr(0, rest.find_last_not_of('\0') + 1);
}

} // namespace bindery::agentmemory
