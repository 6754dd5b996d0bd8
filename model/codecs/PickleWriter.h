#pragma once

#include "model/codecs/Pickle.h"

#include <span>
#include <unordered_map>

namespace bindery::pickle {

/// Writes a pickle that loads as the values that were read, with the same nodes shared. They may come from several
/// pickles.
class Writer
{
public:
    enum class Spelling : std::uint8_t {
        /// As Python writes these values, but without frames. Texts that lie in one place are one object.
        AsPython,
        /// Equal values give equal bytes, whichever process pickled them: no text is shared, and sets of texts are
        /// sorted.
        Canonical,
    };

    Writer(std::uint8_t protocol, Spelling spelling, std::size_t mostBytes);

    void add(const Value& value);
    /// An opcode that makes a new node, and one that does not.
    void make(char opcode);
    void apply(char opcode);
    /// Stores keys and values in the dict on top.
    void setItems(std::span<const Value> items);
    /// It fails with EFBIG beyond `mostBytes`.
    Result<std::string> finish();

private:
    /// A value or, if it is not 0, an opcode. Its result may be a node that others refer to.
    struct Task {
        Value value;
        char opcode = 0;
        const void* remembered = nullptr;
    };

    /// Works off a stack of its own, since a pickle can nest deeper than any program's.
    void work();
    void then(char opcode, const void* remembered = nullptr);
    void then(std::span<const Value> values);
    void fill(Node::Kind kind, std::span<const Value> items);
    void remember(const void* place);
    bool recall(const void* place);
    void writeNumber(char forOneByte, char forFour, std::size_t number);
    void writeString(char ifShort, char ifLong, std::string_view bytes);
    void write(std::monostate none);
    void write(bool value);
    void write(std::int64_t number);
    void write(double value);
    void write(Text text);
    void write(Bytes value);
    void write(ByteArray value);
    void write(LongInteger value);
    void write(const Node& node);

    Spelling m_spelling;
    std::size_t m_mostBytes;
    std::string m_bytes;
    std::vector<Task> m_pending;
    std::unordered_map<const void*, std::size_t> m_memo;
    std::size_t m_remembered = 0;
    bool m_isTooLarge = false;
};

} // namespace bindery::pickle
