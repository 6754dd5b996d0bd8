#include "model/codecs/Pickle.h"

#include "model/Tr.h"
#include "model/io/LargePages.h"
#include "model/io/Limits.h"

#include <bit>
#include <ranges>
#include <span>
#include <utility>

namespace bindery::pickle {
namespace {

using Kind = Node::Kind;

/// A value in four bytes, since a store has tens of millions: the number of a node with `isNode` set, and otherwise the
/// offset of the opcode that spells it. With `isLine` set, it is that of a line of text.
using Ref = std::uint32_t;
constexpr Ref isNode = 1U << 31U;
constexpr Ref isLine = 1U << 30U;
constexpr Ref none = isLine - 1;

std::uint64_t unsignedOf(std::string_view bytes)
{
    std::uint64_t value = 0;
    for (const char byte : std::views::reverse(bytes))
        value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
}

Value integerOf(std::string_view bytes)
{
    if (bytes.size() > 8)
        return LongInteger{bytes};
    const auto unused = bytes.empty() ? 0 : 64 - (8 * bytes.size());
    return static_cast<std::int64_t>(unsignedOf(bytes) << unused) >> unused;
}

} // namespace

struct Storage {
    Value valueOf(Ref ref) const
    {
        if ((ref & isNode) != 0)
            return Node(*this, nodes[ref & ~isNode]);
        if (ref == none)
            return {};
        const auto rest = bytes.substr(ref & ~isLine);
        if ((ref & isLine) != 0)
            return Text{rest.substr(0, rest.find('\n'))};
        const auto fixed = [&](std::size_t size) { return rest.substr(1, size); };
        const auto counted = [&](std::size_t size) { return rest.substr(1 + size, unsignedOf(fixed(size))); };
        // clang-format off
        switch (static_cast<unsigned char>(rest.front())) {
        case 0x88: return true;
        case 0x89: return false;
        case 'K': return static_cast<std::int64_t>(unsignedOf(fixed(1)));
        case 'M': return static_cast<std::int64_t>(unsignedOf(fixed(2)));
        case 'J': return integerOf(fixed(4));
        case 0x8a: return integerOf(counted(1));
        case 'G': return std::bit_cast<double>(std::byteswap(unsignedOf(fixed(8))));
        case 0x8c: return Text{counted(1)};
        case 'X': return Text{counted(4)};
        case 'C': return Bytes{counted(1)};
        case 'B': return Bytes{counted(4)};
        case 0x96: return ByteArray{counted(8)};
        default: return {};
        }
        // clang-format on
    }

    std::string_view bytes;
    std::vector<Node::Shape> nodes;
    std::vector<Ref> items;
};

namespace {

/// Pickle's stack machine. The first fault sticks, and the step that meets it does nothing of consequence.
class Machine
{
public:
    Machine(std::string_view bytes, std::size_t mostValues, std::size_t mostNodes)
        : m_rest(bytes)
        // With the room that lists leave behind as they grow, all items can then be counted in 32 bits.
        , m_valuesLeft(std::min<std::size_t>(mostValues, isLine / 2))
        , m_mostNodes(mostNodes)
    {
        m_storage->bytes = bytes;
        // Room that is never used takes no memory, and growing would take time.
        reserveLarge(m_storage->nodes, std::min(mostNodes, bytes.size() / 64));
        reserveLarge(m_storage->items, bytes.size() / 8);
        if (bytes.size() >= none)
            failAsTooLarge();
    }

    [[gnu::flatten]] Document run()
    {
        while (!m_document.fault && step()) {
        }
        if (m_stack.size() != 1 || !m_marks.empty())
            failAsMisshapen();
        for (const auto ref : m_stack)
            (m_document.fault ? m_document.unfinished.emplace_back() : m_document.root) = m_storage->valueOf(ref);
        for (const auto& shape : m_storage->nodes) {
            if (shape.kind == Kind::Name)
                m_document.names.emplace_back(*m_storage, shape);
        }
        m_document.storage = m_storage;
        return std::move(m_document);
    }

private:
    /// False at the end.
    bool step()
    {
        m_offset = offset();
        m_opcode = static_cast<std::uint8_t>(number(1));
        // clang-format off
        switch (m_opcode) {
        case 'N': case 0x88: case 0x89: return pushScalar(0);
        case 'K': return pushScalar(1);
        case 'M': return pushScalar(2);
        case 'J': return pushScalar(4);
        case 'G': return pushScalar(8);
        case 0x8a: case 0x8c: case 'C': return pushScalar(number(1));
        case 'X': case 'B': return pushScalar(number(4));
        case 0x96: return pushScalar(number(8));

        case '}': return make(Kind::Dict, 0);
        case ']': return make(Kind::List, 0);
        case 0x8f: return make(Kind::Set, 0);
        case 0x91: return make(Kind::Set, takeMark());
        case ')': return make(Kind::Tuple, 0);
        case 0x85: case 0x86: case 0x87: return make(Kind::Tuple, m_opcode - 0x84U);
        case 't': return make(Kind::Tuple, takeMark());
        case 0x93: return make(Kind::Name, 2);
        case 'c': return pushLine() && pushLine() && make(Kind::Name, 2);
        case 0x81: case 'R': return push(none) && make(Kind::Object, 3);

        case 's': return fill(Kind::Dict, 2);
        case 'u': return fill(Kind::Dict, takeMark());
        case 'a': return fill(Kind::List, 1);
        case 'e': return fill(Kind::List, takeMark());
        case 0x90: return fill(Kind::Set, takeMark());
        case 'b': return setState();

        case 0x80: m_document.protocol = static_cast<std::uint8_t>(number(1)); return true;
        case 0x95: take(8); return true;
        case '(': return mark();
        case 0x94: return remember(m_memo.size());
        case 'q': return remember(number(1));
        case 'r': return remember(number(4));
        case 'h': return recall(number(1));
        case 'j': return recall(number(4));
        case '.': return false;
        default: return failAsUnknown();
        }
        // clang-format on
    }

    /// These are always false, so that a step can end with one.
    bool fail(Error error)
    {
        if (!m_document.fault) {
            m_document.fault = std::move(error);
            m_document.faultOffset = m_offset;
        }
        return false;
    }
    [[gnu::noinline]] bool failAsCut() { return fail({0, {}, Tr::tr("It breaks off"), Error::Kind::Damaged}); }
    [[gnu::noinline]] bool failAsMisshapen()
    {
        return fail({0, {}, Tr::tr("Its opcodes do not fit together"), Error::Kind::Damaged});
    }
    [[gnu::noinline]] bool failAsTooLarge()
    {
        return fail({EFBIG, {}, Tr::tr("It holds more values than Bindery reads")});
    }
    [[gnu::noinline]] bool failAsUnknown()
    {
        return fail({ENOTSUP,
                     {},
                     Tr::tr("It is a pickle of a kind that Bindery does not read (opcode 0x%1)")
                         .arg(uint{m_opcode}, 2, 16, QChar('0'))});
    }

    Ref offset() const { return static_cast<Ref>(m_storage->bytes.size() - m_rest.size()); }

    std::string_view take(std::uint64_t size)
    {
        if (size <= m_rest.size())
            return std::exchange(m_rest, m_rest.substr(size)).substr(0, size);
        failAsCut();
        return {};
    }

    std::uint64_t number(std::size_t size) { return unsignedOf(take(size)); }
    bool count() { return m_valuesLeft-- > 0 || failAsTooLarge(); }

    bool push(Ref ref)
    {
        if (m_document.fault || !count())
            return false;
        m_stack.push_back(ref);
        return true;
    }

    bool pushScalar(std::uint64_t size)
    {
        take(size);
        return push(m_offset);
    }

    bool pushLine()
    {
        const auto start = offset();
        take(m_rest.find('\n'));
        take(1);
        return push(start | isLine);
    }

    /// No step reaches below the latest mark.
    bool holds(std::size_t values)
    {
        return !m_document.fault
               && (m_stack.size() >= values + (m_marks.empty() ? 0 : m_marks.back()) || failAsMisshapen());
    }

    /// The number of values above it.
    std::size_t takeMark()
    {
        if (m_marks.empty()) {
            failAsMisshapen();
            return 0;
        }
        const auto values = m_stack.size() - m_marks.back();
        m_marks.pop_back();
        return values;
    }

    /// Moves the top values of the stack into a node.
    void moveInto(Node::Shape& node, std::size_t values)
    {
        auto& items = m_storage->items;
        if (node.size + values > node.room) {
            const auto old = std::exchange(node.first, static_cast<std::uint32_t>(items.size()));
            node.room = static_cast<std::uint32_t>((2 * std::size_t{node.size}) + values);
            items.resize(items.size() + node.room);
            std::copy_n(items.begin() + old, node.size, items.begin() + node.first);
        }
        std::ranges::copy(std::span(m_stack).last(values), items.begin() + node.first + node.size);
        node.size += static_cast<std::uint32_t>(values);
        m_stack.resize(m_stack.size() - values);
    }

    bool make(Kind kind, std::size_t values)
    {
        auto& nodes = m_storage->nodes;
        if (!holds(values) || (nodes.size() >= m_mostNodes && !failAsTooLarge()))
            return false;
        moveInto(nodes.emplace_back(kind, kind, m_opcode, m_offset), values);
        return push(static_cast<Ref>(nodes.size() - 1) | isNode);
    }

    /// The node beneath so many values, if it is of this kind or an object, which may stand for a subclass of any.
    Node::Shape* beneath(std::size_t values, Kind kind)
    {
        const auto ref = holds(values + 1) ? m_stack[m_stack.size() - values - 1] : none;
        auto* node = (ref & isNode) != 0 ? &m_storage->nodes[ref & ~isNode] : nullptr;
        if (node != nullptr && (node->kind == kind || node->kind == Kind::Object))
            return node;
        failAsMisshapen();
        return nullptr;
    }

    bool fill(Kind kind, std::size_t values)
    {
        auto* node = beneath(values, kind);
        if (node == nullptr || (kind == Kind::Dict && values % 2 != 0)
            || (node->filledAs != kind && node->filledAs != Kind::Object))
            return failAsMisshapen();
        node->filledAs = kind;
        moveInto(*node, values);
        return true;
    }

    bool setState()
    {
        const auto* object = beneath(1, Kind::Object);
        if (object == nullptr)
            return false;
        m_storage->items[object->first + Node::stateOfObject] = m_stack.back();
        m_stack.pop_back();
        return true;
    }

    bool mark()
    {
        m_marks.push_back(m_stack.size());
        return m_marks.size() <= limits::nesting || failAsTooLarge();
    }

    bool remember(std::uint64_t place)
    {
        // Python counts from 0, and Python 2's fast pickler from 1.
        if (!count() || !holds(1) || place > m_memo.size() + 1)
            return failAsMisshapen();
        while (m_memo.size() <= place)
            m_memo.push_back(none);
        m_memo[place] = m_stack.back();
        return true;
    }

    bool recall(std::uint64_t place) { return place < m_memo.size() ? push(m_memo[place]) : failAsMisshapen(); }

    std::string_view m_rest;
    /// Of the step at hand.
    Ref m_offset = 0;
    std::uint8_t m_opcode = 0;
    std::size_t m_valuesLeft;
    std::size_t m_mostNodes;
    std::shared_ptr<Storage> m_storage = std::make_shared<Storage>();
    Document m_document;
    std::vector<Ref> m_stack;
    std::vector<Ref> m_memo;
    std::vector<std::size_t> m_marks;
};

} // namespace

Value Node::operator[](std::size_t at) const
{
    return m_storage->valueOf(m_storage->items[m_shape->first + at]);
}

std::vector<Value> Node::items() const
{
    std::vector<Value> values(size());
    for (std::size_t at = 0; at < size(); ++at)
        values[at] = (*this)[at];
    return values;
}

Result<Document> read(std::string_view bytes, std::size_t mostValues, std::size_t mostNodes)
{
    auto document = readUpToFault(bytes, mostValues, mostNodes);
    if (document.fault)
        return std::unexpected(*document.fault);
    return document;
}

Document readUpToFault(std::string_view bytes, std::size_t mostValues, std::size_t mostNodes)
{
    return Machine(bytes, mostValues, mostNodes).run();
}

bool isOpcode(char byte)
{
    const auto number = static_cast<unsigned char>(byte);
    return (number >= 0x80 && number <= 0x98)
           || std::string_view("().012BCFGIJKLMNPQRSTUVX]abcdeghijlopqrstu}").contains(byte);
}

std::optional<Node> nodeOf(const Value& value, Node::Kind kind)
{
    const auto* node = std::get_if<Node>(&value);
    return node != nullptr && node->kind() == kind ? std::optional(*node) : std::nullopt;
}

Value memberOf(const Value& value, std::string_view key)
{
    const auto object = nodeOf(value, Kind::Object);
    const auto dict = nodeOf(object ? (*object)[Node::stateOfObject] : value, Kind::Dict);
    // Of two values under one key, the later counts.
    for (auto at = dict ? dict->size() : 0; at > 0; at -= 2) {
        const auto name = (*dict)[at - 2];
        if (const auto* text = std::get_if<Text>(&name); text != nullptr && text->utf8 == key)
            return (*dict)[at - 1];
    }
    return {};
}

} // namespace bindery::pickle
