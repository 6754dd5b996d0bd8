#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bindery {

/// Why a text was not read to its end.
struct YamlFault {
    enum class Kind : std::uint8_t {
        Syntax, ///< Any syntax error that has no kind of its own.
        UnquotedColon,
        UnclosedQuote,
        UnclosedBracket,
        TabIndent,
        SizeLimit,
        NestingLimit,
        AliasLimit,
    };

    Kind kind = Kind::Syntax;
    std::size_t offset = 0; ///< In the file's bytes.
    std::string key;        ///< For UnquotedColon, the key whose value holds the colon.
    std::string detail;     ///< For Syntax, the problem. libyaml's own wording is in English.
};

struct YamlNode {
    enum class Kind : std::uint8_t { Scalar, Sequence, Mapping, Alias };
    static constexpr std::uint32_t none = UINT32_MAX;

    Kind kind = Kind::Scalar;
    /// An unquoted, untagged scalar, whose text decides its type.
    bool plain = false;
    std::string text;
    /// Bytes from the start of the text. Yaml::beginOf() and endOf() count from the start of the file.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Items; or keys and values in turn; or the one node that an alias names.
    std::vector<std::uint32_t> children;
    /// The first node at or below this one that has a custom tag.
    std::uint32_t firstTagged = none;
    /// The first node at or below this one that plain data cannot hold: one with a custom tag, an integer of more
    /// than 64 bits, or a repeated key of a mapping other than the root.
    std::uint32_t firstIrregular = none;
    /// What the node comes to with its aliases expanded: how many those are, its depth, and its size in memory.
    std::size_t expansions = 0;
    std::size_t height = 0;
    std::size_t expandedBytes = 0;

    bool isScalar() const { return kind == Kind::Scalar; }
    bool isSequence() const { return kind == Kind::Sequence; }
    bool isMapping() const { return kind == Kind::Mapping; }
    bool isNull() const;
    /// A scalar that is not null, a boolean or a number.
    bool isString() const;
};

struct YamlEntry {
    const YamlNode& key;
    const YamlNode& value;   ///< With an alias resolved.
    const YamlNode& written; ///< The value as it stands in the text.
};

/// One YAML document as a tree that keeps repeated keys and positions, and never expands an alias.
class Yaml
{
public:
    /// `text` must outlive this object. It starts at byte `offset` of its file.
    Yaml(std::string_view text, std::size_t offset);

    /// After a syntax error or a limit, the tree holds what came before it.
    const std::optional<YamlFault>& fault() const { return m_fault; }
    /// Null for an empty document.
    const YamlNode* root() const { return m_nodes.empty() ? nullptr : &m_nodes.front(); }
    const YamlNode& node(std::uint32_t index) const;

    /// Nothing for a node that is null or not a mapping.
    std::vector<YamlEntry> entries(const YamlNode* mapping) const;
    /// The last value of this key.
    const YamlNode* find(const YamlNode* mapping, std::string_view key) const;
    /// The scalar under this key, unless it is absent or null.
    std::optional<std::string_view> textOf(const YamlNode* mapping, std::string_view key) const;

    /// Offsets in the file. A block collection ends with its last value, before any comment that follows.
    std::size_t beginOf(const YamlNode& node) const { return m_offset + node.begin; }
    std::size_t endOf(const YamlNode& node) const { return m_offset + node.end; }

    /// Every comment from its "#" on, as views into the text. Only for a document without a fault.
    std::vector<std::string_view> comments() const;

    /// The value on one line, cut at about `limit` bytes.
    std::string flattened(const YamlNode& node, std::size_t limit) const;

private:
    class Builder;
    void flatten(const YamlNode& node, std::size_t limit, std::string& out) const;

    std::string_view m_text;
    std::size_t m_offset;
    std::vector<YamlNode> m_nodes;
    std::optional<YamlFault> m_fault;
};

/// The magnitude of a plain scalar that YAML 1.2 reads as an integer, or nothing if it is none or exceeds 128 bits.
__extension__ using WideUnsigned = unsigned __int128;
std::optional<WideUnsigned> integerMagnitude(std::string_view text);

} // namespace bindery
