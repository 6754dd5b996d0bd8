#pragma once

#include "model/io/Error.h"

#include <deque>
#include <span>
#include <variant>
#include <vector>

// Reads a Python pickle of protocol 2 to 5 as inert data. Nothing in it is ever imported, called or otherwise executed.
namespace bindery::pickle {

/// These three point into the pickle. A text may hold lone surrogates.
struct Text {
    std::string_view utf8;
};
struct Bytes {
    std::string_view bytes;
};
/// An integer of more than 64 bits, in little-endian two's complement.
struct LongInteger {
    std::string_view bytes;
};
struct Node;
/// The first is None. Nodes can be shared and can hold themselves, so whoever walks them must bound the walk.
using Value = std::variant<std::monostate, bool, std::int64_t, double, Text, Bytes, LongInteger, Node*>;

struct Node {
    enum class Kind : std::uint8_t {
        Tuple,
        List,
        Set,
        Dict,   ///< Its items are keys and values in turn. A key may come twice.
        Name,   ///< Its items are a module and a name in it.
        Object, ///< Its items are a name, the arguments for it and a state, and then whatever was added to it.
    };

    Kind kind = Kind::Tuple;
    std::vector<Value> items;
};

struct Document {
    Value root;
    std::deque<Node> nodes;

    Document() = default;
    Document(Document&&) = default;
    Document(const Document&) = delete;
};

/// It fails with Damaged for damage, with ENOTSUP for an opcode that it does not know, and with EFBIG for more than
/// `mostValues` values or `mostNodes` nodes.
Result<Document> read(std::string_view bytes, std::size_t mostValues, std::size_t mostNodes);

/// Null unless the value is a node of this kind.
const Node* nodeOf(const Value& value, Node::Kind kind);
/// The value under a text key of a dict, or of an object whose state is a dict. Null if there is none.
const Value* memberOf(const Value& value, std::string_view key);

} // namespace bindery::pickle
