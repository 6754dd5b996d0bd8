#pragma once

#include "model/formats/faiss/Scan.h"
#include "repair/common/InPlaceRepairer.h"

namespace bindery::faiss {

/// What a store is to hold. It points into the scan, and into the records that it keeps.
struct Draft {
    /// Its place is its label.
    struct Pair {
        Docstore::Id id;
        /// The vector is one of the old file's if this is set, and otherwise `vector`.
        const FaissIndex::Slot* slot = nullptr;
        std::string vector;
    };

    /// The store as it is, with each entry beside the vector under its label.
    static Draft of(const Scan& scan);
    /// The files that differ from the scan's. While offering they are not filled in.
    Result<std::vector<NewFile>> files(const Scan& scan, const Plan& plan) const;

    std::vector<Docstore::Document> documents;
    std::vector<Pair> pairs;
    /// What the file of documents is modelled on.
    const Docstore* model = nullptr;
    std::uint64_t vectorBytes = 0;
    bool isInnerProduct = false;
    /// The vectors stay where they are in their file, and only their labels change.
    bool onlyRelabels = false;
    std::vector<StoredRecord> restored;
};

/// Why the vectors of this store cannot be written anew, or "".
QString whyNotFlat(const Scan& scan);

} // namespace bindery::faiss
