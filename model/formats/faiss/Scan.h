#pragma once

#include "model/codecs/FaissIndex.h"
#include "model/formats/faiss/Docstore.h"
#include "model/records/RecordTable.h"

namespace bindery::faiss {

/// An id of the docstore or of the map.
struct Row {
    std::string_view id;
    const Docstore::Document* document = nullptr;
    /// The first that names it, and the vector under that label.
    const Docstore::Entry* entry = nullptr;
    const FaissIndex::Slot* slot = nullptr;
    bool hasSeveralEntries = false;
};

/// How the labels of the vectors stand to those of the map.
enum class Fit : std::uint8_t {
    Unknown, ///< One of the files is damaged.
    Equal,
    FewerVectors,
    MoreVectors,
    Gaps,
    OtherLabels,
};

/// A record as a version keeps it.
struct StoredRecord {
    /// Unset for bytes that Scan::storedAt() did not make.
    static std::optional<StoredRecord> of(std::string_view blob);
    Record record() const;

    /// It has one document.
    std::unique_ptr<Docstore> docstore;
    /// Empty where the index did not give its numbers.
    std::optional<std::string> vector;
    bool isInnerProduct = false;
};

/// What the last checkpoint says of texts that have each other's vectors.
struct OldPairing {
    std::int64_t checkpoint = 0;
    /// The rows that show it.
    std::vector<std::size_t> shifted;
    /// By row, for each unchanged text whose vector is not what it was.
    std::map<std::size_t, std::string> vectors;
    /// The rows from the first shifted one on whose text the checkpoint does not have.
    std::set<std::size_t> unknown;
};

struct Scan final : RecordTable {
    static Result<std::shared_ptr<Scan>> of(const Store& store, const FileSource& files);

    std::size_t size() const override { return rows.size(); }
    Metric metric() const override { return index.isInnerProduct ? Metric::InnerProduct : Metric::L2; }
    Result<Record> recordAt(std::size_t row) const override;
    Result<Vector> vectorAt(std::size_t row) const override;
    Result<> visitVectors(std::size_t begin, std::size_t end, const VisitVector& visit) const override;
    bool hasVectorAt(std::size_t row) const override { return rows[row].slot != nullptr; }
    Result<std::string> storedAt(std::size_t row) const override;
    std::optional<Gap> gap() const override;
    Result<> inspect(Inspection& inspection, Progress& progress) override;
    void addFacts(Document& collection) const override;

    /// Empty if there is none, or its numbers cannot be had.
    Result<std::string> bytesOf(const FaissIndex::Slot* slot) const;
    const FaissIndex::Slot* slotOf(std::int64_t label) const;

    std::string vectorPath;
    std::string documentPath;
    /// Null for a file that is missing, which counts as damage.
    std::shared_ptr<const LargeFile> vectorFile;
    std::shared_ptr<const LargeFile> documentFile;
    FaissIndex index;
    std::unique_ptr<Docstore> docstore;
    /// In the order of their labels, and then those without one. There are none if the docstore is damaged.
    std::vector<Row> rows;
    Fit fit = Fit::Unknown;
    /// With more vectors than entries: the places of those that repeat an earlier one bit for bit.
    std::vector<std::size_t> repeats;
    /// One of those lies under a text that is not its original's, so the documents from there on are shifted.
    bool hasStrayRepeat = false;
    /// Only an inspection looks for it.
    std::optional<OldPairing> oldPairing;
};

const Scan& scanOf(const Inspection& inspection);
/// Unset if there is no checkpoint that can be read, or it shows nothing.
Result<std::optional<OldPairing>> findOldPairing(const Scan& scan, const Store& store, Progress& progress);

} // namespace bindery::faiss
