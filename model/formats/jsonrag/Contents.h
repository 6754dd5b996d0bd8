#pragma once

#include "model/formats/jsonrag/Layout.h"

#include <unordered_map>

namespace bindery::jsonrag {

inline constexpr std::size_t mostBytes = std::size_t{64} << 20U;
inline constexpr std::size_t mostDocuments = 100'000;
inline constexpr std::size_t mostChunks = 1'000'000;
inline constexpr std::size_t mostDimensions = 16'384;

/// A record that breaks a rule of the format. One is enough for veryfront to reject the whole store.
struct Violation {
    enum class Rule : std::uint8_t {
        Unusable, ///< It is no object, or lacks an id, a text or the id of its document.
        BadMetadata,
        NullUrl,
        BadEmbedding,
        BadIndex,
        IdenticalTwin, ///< An earlier record has the very same bytes.
        RepeatedId,
        RepeatedIndex,
        Orphan,
    };

    Rule rule = Rule::Unusable;
    bool isChunk = false;
    /// Its place among Contents::documents or chunks.
    std::size_t place = 0;
    Field field = Field::Id;
};

/// A store file as veryfront 0.1.1251 judges it, and all that is wrong with it. It points into the given bytes.
class Contents
{
public:
    explicit Contents(std::string_view bytes);
    explicit Contents(Layout read);
    Q_DISABLE_COPY_MOVE(Contents)

    Layout layout;
    /// It has, or before its damage had, the shape with `uploads` and `uploadId`.
    bool isLegacy = false;
    /// What the reader would serve. In a broken file, every whole record on either side of the damage.
    std::vector<const Element*> documents;
    std::vector<const Element*> chunks;
    std::vector<Violation> violations;
    /// The places of the chunks that name each document id, in file order.
    std::unordered_map<std::string, std::vector<std::size_t>> chunksByOwner;

    /// Why veryfront rejects it: "size", "utf8", "json", "validation" or "legacy-validation". Empty if it does not.
    std::string_view rejection() const;
    bool isValid() const { return rejection().empty(); }
    /// It is an object with both arrays, at least as far as it can be read.
    bool hasBothLists() const;
    bool exceedsCounts() const;
    std::string_view documentsMember() const { return isLegacy ? uploadsName : documentsName; }
    Field ownerField() const { return isLegacy ? Field::UploadId : Field::DocumentId; }
    const Element& recordOf(const Violation& violation) const
    {
        return *(violation.isChunk ? chunks : documents)[violation.place];
    }
    /// The places of a document's chunks, in the order of their indexes.
    std::vector<std::size_t> chunksOf(const std::string& id) const;
    /// Only the root's closing brace is missing, so that nothing can have been lost.
    bool lacksOnlyBrace() const;
    /// The chunk that the damage lies in, if its id, its document and its text came before that.
    const Element* cutChunk() const;

private:
    bool decideLegacy() const;
    void gatherRecords();
    void checkDocuments(std::unordered_map<std::string, std::size_t>& placeById);
    void checkChunks(const std::unordered_map<std::string, std::size_t>& documentsById);
};

/// A chunk's index, if it is a whole number from 0.
std::optional<double> indexOf(const Element& chunk);

} // namespace bindery::jsonrag
