#pragma once

#include "model/io/Error.h"

#include <memory>
#include <optional>
#include <variant>
#include <vector>

// Reads a Python pickle of protocol 2 to 5 as inert data. Nothing in it is ever imported, called or otherwise executed.
namespace bindery::pickle {

/// These four point into the pickle. A text may hold lone surrogates.
struct Text {
    std::string_view utf8;
};
struct Bytes {
    std::string_view bytes;
};
struct ByteArray {
    std::string_view bytes;
};
/// An integer of more than 64 bits, in little-endian two's complement.
struct LongInteger {
    std::string_view bytes;
};
class Node;
/// The first is None. Nodes can be shared and can hold themselves, so whoever walks them must bound the walk.
using Value = std::variant<std::monostate, bool, std::int64_t, double, Text, Bytes, ByteArray, LongInteger, Node>;

struct Storage;

/// Stands for a container or an object, for as long as its Document and the pickle last.
class Node
{
public:
    enum class Kind : std::uint8_t {
        Tuple,
        List,
        Set,
        Dict,   ///< Its items are keys and values in turn. A key may come twice.
        Name,   ///< Its items are a module and a name in it.
        Object, ///< Its items are a name, the arguments for it and a state, and then whatever was added to it.
    };
    struct Shape {
        Kind kind = Kind::Tuple;
        /// For an object, what its further items were added as.
        Kind filledAs = Kind::Tuple;
        /// The opcode that made it, and where that is.
        std::uint8_t opcode = 0;
        std::uint32_t offset = 0;
        /// The place of its items in the Storage, their number and the room that there is for them.
        std::uint32_t first = 0;
        std::uint32_t size = 0;
        std::uint32_t room = 0;
    };
    static constexpr std::size_t stateOfObject = 2;

    Node(const Storage& storage, const Shape& shape)
        : m_storage(&storage)
        , m_shape(&shape)
    {
    }

    const Shape& shape() const { return *m_shape; }
    Kind kind() const { return m_shape->kind; }
    std::size_t size() const { return m_shape->size; }
    Value operator[](std::size_t at) const;
    std::vector<Value> items() const;
    bool operator==(const Node&) const = default;

private:
    const Storage* m_storage;
    const Shape* m_shape;
};

struct Document {
    Value root;
    /// All that Python would import, in order.
    std::vector<Node> names;
    std::uint8_t protocol = 0;
    /// Why it has no root, where that showed, and the values that were then being put together, the outermost first.
    std::optional<Error> fault;
    std::size_t faultOffset = 0;
    std::vector<Value> unfinished;
    std::shared_ptr<const Storage> storage;
};

/// It fails with Damaged for damage, with ENOTSUP for an opcode that it does not know, and with EFBIG for more than
/// `mostValues` values or `mostNodes` nodes.
Result<Document> read(std::string_view bytes, std::size_t mostValues, std::size_t mostNodes);
/// The same, except that a fault leaves what came before it.
Document readUpToFault(std::string_view bytes, std::size_t mostValues, std::size_t mostNodes);
/// Whether Python knows this opcode, so that a pickle with it may be sound.
bool isOpcode(char byte);

/// Unset unless the value is a node of this kind.
std::optional<Node> nodeOf(const Value& value, Node::Kind kind);
/// The value under a text key of a dict, or of an object whose state is a dict. None if there is none.
Value memberOf(const Value& value, std::string_view key);

} // namespace bindery::pickle
