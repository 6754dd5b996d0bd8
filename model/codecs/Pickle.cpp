#include "model/codecs/Pickle.h"

#include "model/Tr.h"
#include "model/io/Limits.h"

#include <bit>
#include <optional>
#include <ranges>
#include <utility>

namespace bindery::pickle {
namespace {

using Kind = Node::Kind;

constexpr std::size_t stateOfObject = 2;

/// Pickle's stack machine. The first fault sticks, and every step after it does nothing of consequence.
class Machine
{
public:
    Machine(std::string_view bytes, std::size_t mostValues, std::size_t mostNodes)
        : m_rest(bytes)
        , m_valuesLeft(mostValues)
        , m_mostNodes(mostNodes)
    {
    }

    Result<Document> run()
    {
        for (auto opcode = number(1); !m_error && opcode != '.'; opcode = number(1)) {
            if (!pushScalar(opcode) && !pushNode(opcode) && !fillNode(opcode) && !keepBooks(opcode))
                fail({ENOTSUP,
                      {},
                      Tr::tr("It is a pickle of a kind that Bindery does not read (opcode 0x%1)")
                          .arg(opcode, 2, 16, QChar('0'))});
        }
        m_document.root = pop();
        if (!m_stack.empty() || !m_marks.empty())
            failAsMisshapen();
        if (m_error)
            return std::unexpected(*m_error);
        return std::move(m_document);
    }

private:
    void fail(Error error) { m_error = m_error.value_or(std::move(error)); }
    void failAsMisshapen() { fail({0, {}, Tr::tr("Its opcodes do not fit together"), Error::Kind::Damaged}); }
    void failAsTooLarge() { fail({EFBIG, {}, Tr::tr("It holds more values than Bindery reads")}); }

    std::string_view take(std::uint64_t size)
    {
        if (size <= m_rest.size())
            return std::exchange(m_rest, m_rest.substr(size)).substr(0, size);
        fail({0, {}, Tr::tr("It breaks off"), Error::Kind::Damaged});
        return {};
    }

    static std::uint64_t littleEndian(std::string_view bytes)
    {
        std::uint64_t value = 0;
        for (const char byte : std::views::reverse(bytes))
            value = (value << 8U) | static_cast<unsigned char>(byte);
        return value;
    }

    static Value integerOf(std::string_view bytes)
    {
        if (bytes.size() > 8)
            return LongInteger{bytes};
        const auto unused = bytes.empty() ? 0 : 64 - (8 * bytes.size());
        return static_cast<std::int64_t>(littleEndian(bytes) << unused) >> unused;
    }

    std::uint64_t number(std::size_t size) { return littleEndian(take(size)); }

    Text line()
    {
        const Text text{take(m_rest.find('\n'))};
        take(1);
        return text;
    }

    void count()
    {
        if (m_valuesLeft == 0)
            failAsTooLarge();
        else
            --m_valuesLeft;
    }

    /// Always true, so that a step can end with it.
    bool push(Value value)
    {
        count();
        m_stack.push_back(value);
        return true;
    }

    bool push(Kind kind, std::vector<Value> items = {})
    {
        if (m_document.nodes.size() >= m_mostNodes)
            failAsTooLarge();
        return push(&m_document.nodes.emplace_back(kind, std::move(items)));
    }

    /// No step reaches below the latest mark.
    bool holds(std::size_t values)
    {
        const bool isSo = m_stack.size() >= values + (m_marks.empty() ? 0 : m_marks.back());
        if (!isSo)
            failAsMisshapen();
        return isSo;
    }

    std::vector<Value> pop(std::size_t values)
    {
        if (!holds(values))
            return std::vector<Value>(values);
        std::vector<Value> popped(m_stack.end() - static_cast<std::ptrdiff_t>(values), m_stack.end());
        m_stack.resize(m_stack.size() - values);
        return popped;
    }

    Value pop() { return pop(1).front(); }

    std::vector<Value> popToMark()
    {
        if (m_marks.empty()) {
            failAsMisshapen();
            return {};
        }
        auto popped = pop(m_stack.size() - m_marks.back());
        m_marks.pop_back();
        return popped;
    }

    /// The node on top, if it is of this kind or an object, which may stand for a subclass of any.
    Node* top(Kind kind)
    {
        auto* const* node = holds(1) ? std::get_if<Node*>(&m_stack.back()) : nullptr;
        if (node != nullptr && ((*node)->kind == kind || (*node)->kind == Kind::Object))
            return *node;
        failAsMisshapen();
        return nullptr;
    }

    bool add(Kind kind, const std::vector<Value>& items)
    {
        if (kind == Kind::Dict && items.size() % 2 != 0)
            failAsMisshapen();
        else if (auto* node = top(kind))
            node->items.insert(node->items.end(), items.begin(), items.end());
        return true;
    }

    bool remember(std::uint64_t place)
    {
        count();
        // Python counts from 0, and Python 2's fast pickler from 1.
        if (place > m_memo.size() + 1)
            failAsMisshapen();
        else if (holds(1)) {
            m_memo.resize(std::max<std::size_t>(m_memo.size(), place + 1));
            m_memo[place] = m_stack.back();
        }
        return true;
    }

    bool recall(std::uint64_t place)
    {
        if (place >= m_memo.size())
            failAsMisshapen();
        return push(place < m_memo.size() ? m_memo[place] : Value());
    }

    // Each of these four returns false for an opcode that is not one of its own.
    // clang-format off
    bool pushScalar(std::uint64_t opcode)
    {
        switch (opcode) {
        case 'N': return push(Value());
        case 0x88: return push(true);
        case 0x89: return push(false);
        case 'K': return push(static_cast<std::int64_t>(number(1)));
        case 'M': return push(static_cast<std::int64_t>(number(2)));
        case 'J': return push(integerOf(take(4)));
        case 0x8a: return push(integerOf(take(number(1))));
        case 'G': return push(std::bit_cast<double>(std::byteswap(number(8))));
        case 0x8c: return push(Text{take(number(1))});
        case 'X': return push(Text{take(number(4))});
        case 'C': return push(Bytes{take(number(1))});
        case 'B': return push(Bytes{take(number(4))});
        case 0x96: return push(Bytes{take(number(8))});
        default: return false;
        }
    }

    bool pushNode(std::uint64_t opcode)
    {
        switch (opcode) {
        case '}': return push(Kind::Dict);
        case ']': return push(Kind::List);
        case 0x8f: return push(Kind::Set);
        case 0x91: return push(Kind::Set, popToMark());
        case ')': return push(Kind::Tuple);
        case 0x85: case 0x86: case 0x87: return push(Kind::Tuple, pop(opcode - 0x84));
        case 't': return push(Kind::Tuple, popToMark());
        case 0x93: return push(Kind::Name, pop(2));
        case 'c': return push(Kind::Name, {line(), line()});
        case 0x81: case 'R': return push(Value()) && push(Kind::Object, pop(3));
        default: return false;
        }
    }

    bool fillNode(std::uint64_t opcode)
    {
        switch (opcode) {
        case 's': return add(Kind::Dict, pop(2));
        case 'u': return add(Kind::Dict, popToMark());
        case 'a': return add(Kind::List, pop(1));
        case 'e': return add(Kind::List, popToMark());
        case 0x90: return add(Kind::Set, popToMark());
        case 'b': return setState(pop());
        default: return false;
        }
    }

    bool keepBooks(std::uint64_t opcode)
    {
        switch (opcode) {
        case 0x80: take(1); return true;
        case 0x95: take(8); return true;
        case '(': return mark();
        case 0x94: return remember(m_memo.size());
        case 'q': return remember(number(1));
        case 'r': return remember(number(4));
        case 'h': return recall(number(1));
        case 'j': return recall(number(4));
        default: return false;
        }
    }
    // clang-format on

    bool setState(const Value& state)
    {
        if (auto* object = top(Kind::Object))
            object->items[stateOfObject] = state;
        return true;
    }

    bool mark()
    {
        if (m_marks.size() >= limits::nesting)
            failAsTooLarge();
        m_marks.push_back(m_stack.size());
        return true;
    }

    std::string_view m_rest;
    std::size_t m_valuesLeft;
    std::size_t m_mostNodes;
    Document m_document;
    std::vector<Value> m_stack;
    std::vector<Value> m_memo;
    std::vector<std::size_t> m_marks;
    std::optional<Error> m_error;
};

} // namespace

Result<Document> read(std::string_view bytes, std::size_t mostValues, std::size_t mostNodes)
{
    return Machine(bytes, mostValues, mostNodes).run();
}

const Node* nodeOf(const Value& value, Node::Kind kind)
{
    const auto* const* node = std::get_if<Node*>(&value);
    return node != nullptr && (*node)->kind == kind ? *node : nullptr;
}

const Value* memberOf(const Value& value, std::string_view key)
{
    const auto* object = nodeOf(value, Kind::Object);
    const auto* dict = nodeOf(object != nullptr ? object->items[stateOfObject] : value, Kind::Dict);
    const Value* found = nullptr;
    for (std::size_t at = 0; dict != nullptr && at < dict->items.size(); at += 2) {
        if (const auto* text = std::get_if<Text>(&dict->items[at]); text != nullptr && text->utf8 == key)
            found = &dict->items[at + 1];
    }
    return found;
}

} // namespace bindery::pickle
