#pragma once

#include "model/store/Record.h"

// The values in LlamaIndex's maps, in the spellings of Python and of TypeScript.
namespace bindery::llamaindex {

namespace maps {
inline constexpr std::string_view nodes = "docstore/data";
inline constexpr std::string_view hashes = "docstore/metadata";
inline constexpr std::string_view sources = "docstore/ref_doc_info";
inline constexpr std::string_view indexes = "index_store/data";
inline constexpr std::string_view vectors = "embedding_dict";
inline constexpr std::string_view vectorSources = "text_id_to_ref_doc_id";
inline constexpr std::string_view filters = "metadata_dict";
} // namespace maps

/// LlamaIndex embeds a source again if its hash is any other than it expects. Bindery gives it this one to that end.
inline constexpr std::string_view refreshHash = "needs-refresh";

struct NodeValue {
    /// Unset if LlamaIndex could not make a node of it.
    static std::optional<NodeValue> of(std::string_view json);
    Record record(const std::string& id) const;

    Chunk chunk;
    /// As JSON.
    std::string metadata;
    std::string className;
    /// The id of the document that it was cut from, and the hash that this had then.
    std::string source;
    std::string sourceHash;
    /// The ids of its parent, and of what it stands for if it is an index node.
    std::vector<std::string> leadsTo;
    bool hasParent = false;
    bool isDocument = false;
    std::uint64_t start = 0;
};

struct Index {
    enum class Kind : std::uint8_t { Vectors, List, Other };
    struct Listed {
        /// It is "" in a list.
        std::string vector;
        std::string node;

        bool operator==(const Listed&) const = default;
    };

    static Index of(std::string id, std::string json);
    /// Its value with these nodes, and all else as it was. For a new index, `json` is "".
    std::string jsonWith(std::span<const Listed> nodes) const;

    std::string id;
    Kind kind = Kind::Other;
    std::string type;
    std::vector<Listed> listed;
    std::string json;
};

/// Empty unless it is an array of numbers.
Vector vectorIn(std::string_view json);
/// The text of a member of an object, or "".
std::string textIn(std::string_view object, std::string_view member);

} // namespace bindery::llamaindex
