#pragma once

#include "model/io/Hash.h"
#include "model/vectors/Vectors.h"

#include <map>
#include <optional>

namespace bindery {

struct Collection {
    /// Without a slash. It is "" in a store that has no collections, and people then call it "default".
    std::string name;
    Metric metric = Metric::Cosine;
};

struct FieldValue {
    /// The text itself, or the JSON of any other value.
    std::string text;
    bool isJson = false;
    /// The owner makes it anew along with the id, so it says nothing about a record under another id.
    bool followsId = false;

    static FieldValue fromJson(std::string_view json);
    std::string toJson() const;
    bool operator==(const FieldValue& other) const { return text == other.text && isJson == other.isJson; }
};
using Fields = std::map<std::string, FieldValue>;

/// A text and its vector.
struct Chunk {
    std::string text;
    VectorRef vector;
    /// False where there is no text at all, which owners tell from an empty one.
    bool hasText = true;
    /// What the owner calls it, if it has a name apart from its record's.
    std::string id;
};

/// One thing that a store remembers, in the shape that all formats share.
struct Record {
    /// Unique in the store. It is the key of the record's item, and of its entry in a version.
    std::string key;
    std::string collection;
    std::string id;
    std::string title;
    /// The file or address that it was made from, if that is known.
    std::string source;
    Fields fields;
    /// One, unless `isSplit`. A mere mention of a record, such as a line of an index, has none.
    std::vector<Chunk> chunks;
    /// It is a document that its owner has cut into any number of chunks.
    bool isSplit = false;
    /// Its owner scales vectors to length 1 and back, which changes their last digits.
    bool isRescaled = false;
    /// Why its owner cannot read it, if that is so.
    std::optional<QString> problem;
    /// A KSyntaxHighlighting definition name.
    QString language;
    /// How often a keyword index has each term in it. A lone 0 says that the index has it, by unknown terms.
    std::map<std::string, double> terms;
    /// Set if its text is a whole file: where the body starts, after the part that holds the fields.
    std::optional<std::size_t> bodyOffset;
    /// Equal in two files that say the same under different names. Unset if it says too little to tell.
    std::optional<ContentHash> likeness;
    /// The owner's own bytes, where a restore must give back more than the other members hold.
    std::string stored;
    /// It is a file that is not text, and `stored` has all of it.
    bool isBinary = false;

    /// A record of one chunk, with its key, and with the title and source that its text and fields suggest.
    static Record of(const std::string& collection, const std::string& id, Chunk chunk, Fields fields = {});
    /// The one chunk of a record that is not split, and otherwise an empty chunk.
    const Chunk& whole() const;
    /// The texts of all its chunks, joined.
    std::string joinedText(std::string_view separator = {}) const;
};

std::string recordKeyOf(std::string_view collection, std::string_view id);
/// Unset unless a text field of this name says where a record comes from. Of several, the least rank counts.
std::optional<std::size_t> rankAsSource(std::string_view field);
/// The start of a text, on one line.
std::string titleOfText(std::string_view text);

} // namespace bindery
