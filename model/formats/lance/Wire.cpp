#include "model/formats/lance/Wire.h"

#include "model/Tr.h"

#include <QtEndian>
#include <protozero/pbf_reader.hpp>

#include <algorithm>
#include <cstring>

namespace bindery::lance {
namespace {

using protozero::pbf_wire_type;

[[noreturn]] void throwGarbled()
{
    throwDamage(Tr::tr("It is garbled: a message in it cannot be decoded"));
}

} // namespace

std::uint64_t unsignedOf(std::string_view bytes)
{
    quint64 number = 0;
    expectFit(bytes.size() <= sizeof number);
    std::ranges::copy(bytes, reinterpret_cast<char*>(&number));
    return qFromLittleEndian(number);
}

Message::Message(std::string_view bytes)
{
    try {
        protozero::pbf_reader reader(bytes.begin(), bytes.size());
        for (std::size_t start = 0; reader.next();) {
            auto& member = m_members.emplace_back(reader.tag());
            if (reader.wire_type() == pbf_wire_type::varint) {
                member.number = reader.get_uint64();
            } else if (reader.wire_type() == pbf_wire_type::length_delimited) {
                const auto view = reader.get_view();
                member.bytes = {view.data(), view.size()};
            } else {
                reader.skip();
            }
            member.stored = bytes.substr(start, bytes.size() - reader.length() - start);
            start += member.stored.size();
        }
    } catch (const protozero::exception&) {
        throwGarbled();
    }
}

const Message::Member* Message::find(Tag tag) const
{
    const auto found = std::ranges::find(m_members.rbegin(), m_members.rend(), tag, &Member::tag);
    return found == m_members.rend() ? nullptr : &*found;
}

std::uint64_t Message::number(Tag tag) const
{
    const auto* member = find(tag);
    return member != nullptr ? member->number : 0;
}

std::string_view Message::bytes(Tag tag) const
{
    const auto* member = find(tag);
    return member != nullptr ? member->bytes : std::string_view();
}

std::vector<std::string_view> Message::all(Tag tag) const
{
    std::vector<std::string_view> found;
    for (const auto& member : m_members) {
        if (member.tag == tag)
            found.push_back(member.bytes);
    }
    return found;
}

std::vector<std::uint64_t> Message::numbers(Tag tag) const
{
    std::vector<std::uint64_t> found;
    try {
        for (const auto& member : m_members) {
            if (member.tag == tag && member.bytes.data() == nullptr)
                found.push_back(member.number);
            for (const auto* next = member.bytes.begin(); member.tag == tag && next != member.bytes.end();)
                found.push_back(protozero::decode_varint(&next, member.bytes.end()));
        }
    } catch (const protozero::exception&) {
        throwGarbled();
    }
    return found;
}

bool Message::hasOnly(std::initializer_list<Tag> tags) const
{
    return std::ranges::all_of(m_members,
                               [&](const Member& member) { return std::ranges::count(tags, member.tag) > 0; });
}

std::string Message::without(std::initializer_list<Tag> tags) const
{
    std::string kept;
    for (const auto& member : m_members) {
        if (std::ranges::count(tags, member.tag) == 0)
            kept += member.stored;
    }
    return kept;
}

std::string_view sizedAt(std::string_view bytes, std::uint64_t offset)
{
    return sliceOf(bytes, offset + 4, unsignedAt(bytes, offset, 4));
}

Footer Footer::of(std::string_view end)
{
    if (end.empty())
        throwDamage(Tr::tr("It is empty"));
    if (end.size() < size || !end.ends_with("LANC"))
        throwDamage(Tr::tr("It is cut short, or its end is overwritten"));
    Cursor footer(end.substr(end.size() - size));
    return {footer.takeNumber(8), footer.takeNumber(2), footer.takeNumber(2)};
}

} // namespace bindery::lance
