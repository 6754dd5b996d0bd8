#include "model/codecs/PickleWriter.h"

#include "model/Tr.h"
#include "model/io/LittleEndian.h"

#include <algorithm>
#include <bit>

namespace bindery::pickle {

using Kind = Node::Kind;

Writer::Writer(std::uint8_t protocol, Spelling spelling, std::size_t mostBytes)
    : m_spelling(spelling)
    , m_mostBytes(mostBytes)
    , m_bytes{'\x80', static_cast<char>(protocol)}
{
}

void Writer::add(const Value& value)
{
    then(std::span(&value, 1));
    work();
}

void Writer::make(char opcode)
{
    apply(opcode);
    remember(nullptr);
}

void Writer::apply(char opcode)
{
    m_bytes += opcode;
}

void Writer::setItems(std::span<const Value> items)
{
    fill(Kind::Dict, items);
    work();
}

Result<std::string> Writer::finish()
{
    if (m_isTooLarge)
        return failure({}, Tr::tr("It holds more values than Bindery reads"), EFBIG);
    return std::move(m_bytes += '.');
}

void Writer::work()
{
    std::ranges::reverse(m_pending);
    while (!m_pending.empty() && !m_isTooLarge) {
        const auto [value, opcode, remembered] = m_pending.back();
        m_pending.pop_back();
        const auto first = std::ssize(m_pending);
        if (opcode == 0)
            std::visit([this](const auto& held) { write(held); }, value);
        else
            m_bytes += opcode;
        if (remembered != nullptr)
            remember(remembered);
        std::reverse(m_pending.begin() + first, m_pending.end());
        m_isTooLarge = m_bytes.size() + m_pending.size() > m_mostBytes;
    }
}

void Writer::then(char opcode, const void* remembered)
{
    m_pending.push_back({{}, opcode, remembered});
}

void Writer::then(std::span<const Value> values)
{
    for (const auto& value : values)
        m_pending.push_back({value});
}

/// Python adds a thousand at a time.
void Writer::fill(Kind kind, std::span<const Value> items)
{
    const std::size_t each = kind == Kind::Dict ? 2 : 1;
    if (items.size() == each && kind != Kind::Set) {
        then(items);
        return then(kind == Kind::Dict ? 's' : 'a');
    }
    for (std::size_t at = 0; at < items.size(); at += 1000 * each) {
        then('(');
        then(items.subspan(at, std::min(1000 * each, items.size() - at)));
        then(kind == Kind::Set ? '\x90' : "eu"[each - 1]);
    }
}

void Writer::remember(const void* place)
{
    m_memo.try_emplace(place, m_remembered++);
    m_bytes += '\x94';
}

bool Writer::recall(const void* place)
{
    const auto found = m_memo.find(place);
    if (found != m_memo.end())
        writeNumber('h', 'j', found->second);
    return found != m_memo.end();
}

void Writer::writeNumber(char forOneByte, char forFour, std::size_t number)
{
    if (number <= UINT8_MAX)
        m_bytes.append({forOneByte, static_cast<char>(number)});
    else
        m_bytes.append(1, forFour).append(littleEndian({static_cast<std::uint32_t>(number)}));
}

void Writer::writeString(char ifShort, char ifLong, std::string_view bytes)
{
    const bool isShared = m_spelling == Spelling::AsPython;
    if (isShared && recall(bytes.begin()))
        return;
    writeNumber(ifShort, ifLong, bytes.size());
    m_bytes += bytes;
    if (isShared)
        remember(bytes.begin());
}

void Writer::write(std::monostate /*none*/)
{
    m_bytes += 'N';
}

void Writer::write(bool value)
{
    m_bytes += value ? '\x88' : '\x89';
}

void Writer::write(std::int64_t number)
{
    const auto bytes = littleEndian({number});
    const auto size = (std::bit_width(static_cast<std::uint64_t>(number < 0 ? ~number : number)) / 8U) + 1;
    if (number >= 0 && number <= UINT16_MAX)
        m_bytes += number <= UINT8_MAX ? 'K' + bytes.substr(0, 1) : 'M' + bytes.substr(0, 2);
    else if (size <= 4)
        m_bytes += 'J' + bytes.substr(0, 4);
    else
        write(LongInteger{std::string_view(bytes).substr(0, size)});
}

void Writer::write(double value)
{
    m_bytes += 'G' + littleEndian({std::byteswap(std::bit_cast<std::uint64_t>(value))});
}

void Writer::write(Text text)
{
    writeString('\x8c', 'X', text.utf8);
}

void Writer::write(Bytes value)
{
    writeString('C', 'B', value.bytes);
}

void Writer::write(ByteArray value)
{
    if (recall(value.bytes.begin()))
        return;
    m_bytes.append('\x96' + littleEndian({std::uint64_t{value.bytes.size()}})).append(value.bytes);
    remember(value.bytes.begin());
}

void Writer::write(LongInteger value)
{
    m_bytes.append({'\x8a', static_cast<char>(value.bytes.size())}).append(value.bytes);
}

void Writer::write(const Node& node)
{
    constexpr std::uint8_t frozenSet = 0x91;
    const auto& shape = node.shape();
    if (recall(&shape))
        return;
    auto values = node.items();
    if (shape.kind == Kind::Set && m_spelling == Spelling::Canonical)
        std::ranges::stable_sort(values, std::less(), [](const Value& item) {
            const auto* text = std::get_if<Text>(&item);
            return text != nullptr ? text->utf8 : "";
        });
    const std::span<const Value> items(values);
    if (shape.kind == Kind::Tuple || shape.opcode == frozenSet) {
        const char closer =
            shape.opcode == frozenSet ? '\x91' : ")\x85\x86\x87t"[std::min<std::size_t>(items.size(), 4)];
        if (shape.opcode == frozenSet || closer == 't')
            then('(');
        then(items);
        then(closer, closer == ')' ? nullptr : &shape);
    } else if (shape.kind == Kind::Name) {
        then(items);
        then('\x93', &shape);
    } else if (shape.kind == Kind::Object) {
        then(items.first(Node::stateOfObject));
        then(static_cast<char>(shape.opcode), &shape);
        fill(shape.filledAs, items.subspan(Node::stateOfObject + 1));
        if (!std::holds_alternative<std::monostate>(items[Node::stateOfObject])) {
            then(items.subspan(Node::stateOfObject, 1));
            then('b');
        }
    } else {
        then(static_cast<char>(shape.opcode), &shape);
        fill(shape.kind, items);
    }
}

} // namespace bindery::pickle
