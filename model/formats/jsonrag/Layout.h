#pragma once

#include "model/codecs/JsonReader.h"

#include <array>
#include <vector>

// Where everything is in the bytes of a store file, damaged or not. Every view points into those bytes.
namespace bindery::jsonrag {

enum class Field : std::uint8_t {
    Id,
    Title,
    Source,
    Type,
    CreatedAt,
    Url,
    DocumentId,
    UploadId,
    Text,
    Embedding,
    Index
};
inline constexpr std::array<std::string_view, 11> fieldNames{
    "id", "title", "source", "type", "createdAt", "url", "documentId", "uploadId", "text", "embedding", "index"};
constexpr std::string_view fieldName(Field field)
{
    return fieldNames.at(static_cast<std::size_t>(field));
}

inline constexpr std::string_view documentsName = "documents";
inline constexpr std::string_view uploadsName = "uploads";
inline constexpr std::string_view chunksName = "chunks";
constexpr bool isListName(std::string_view name)
{
    return name == documentsName || name == uploadsName || name == chunksName;
}

/// One element of an array of documents or chunks.
struct Element {
    std::string_view text;
    /// The text of each field's last value, or "".
    std::array<std::string_view, fieldNames.size()> values;
    /// Set if the embedding is an array of finite numbers.
    std::optional<JsonReader::Numbers> numbers;
    bool repeatsMember = false;
    bool hasUnknownMember = false;

    bool isObject() const { return text.starts_with('{'); }
    std::string_view operator[](Field field) const { return values.at(static_cast<std::size_t>(field)); }
    bool isString(Field field) const { return (*this)[field].starts_with('"'); }
    /// Unescaped, or "" if it is no string.
    std::string string(Field field) const;
    /// The id of a chunk's document, under either name.
    std::string owner() const;
    bool looksLikeChunk() const;
};

struct RootMember {
    std::string name;
    /// "" if the file breaks inside it.
    std::string_view value;
    /// The whole elements of an array of documents, uploads or chunks.
    std::vector<Element> records;
    /// Exceeds the size of `records` only far beyond the format's limits.
    std::size_t count = 0;
    bool isList = false;
};

/// The place from which a file is no longer JSON, and what can be found after it.
struct Breakage {
    JsonFault fault;
    /// The record that the fault lies in, with those of its fields that are whole.
    std::optional<Element> cut;
    /// Whole documents and chunks after the fault, told by their fields.
    std::vector<Element> stranded;
    /// Chunks after the fault that break too, but only after their text.
    std::vector<Element> laterCuts;
    /// One of the stranded records may be a part of something else.
    bool isAmbiguous = false;
};

struct Layout {
    std::string_view bytes;
    std::size_t byteOrderMarks = 0;
    bool isObject = false;
    /// In order, repeated names included.
    std::vector<RootMember> members;
    std::optional<Breakage> breakage;
    std::optional<std::size_t> invalidUtf8;
    std::size_t deepest = 0;
    /// There were so many members or elements that not all were kept.
    bool isAbridged = false;

    /// The last member of this name, which is the one that counts.
    const RootMember* find(std::string_view name) const;
    std::size_t offsetOf(std::string_view part) const { return static_cast<std::size_t>(part.data() - bytes.data()); }
    /// All that follows the fault.
    std::string_view afterFault() const { return breakage ? bytes.substr(breakage->fault.offset) : std::string_view(); }
};

Layout readLayout(std::string_view bytes);
/// Unset unless the text is one JSON value.
std::optional<Element> readElement(std::string_view text);
/// The text in UTF-8, if the bytes are sound UTF-16 with a byte-order mark.
std::optional<std::string> fromUtf16(std::string_view bytes);

} // namespace bindery::jsonrag
