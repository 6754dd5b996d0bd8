#pragma once

#include "model/formats/jsonrag/Scan.h"
#include "repair/formats/jsonrag/Draft.h"
#include "repair/plan/Plan.h"

namespace bindery::jsonrag {

/// One kind of repair to the store file, worked out on what the repairs before it have left. A function that finds
/// nothing of its kind leaves it as it is.
struct Mend {
    const Inspection& inspection;
    const Selection& selection;
    const Draft& draft;
    const Contents& contents = draft.contents();

    Repair repair;
    /// Makes the next draft, and is called only if that is needed. Null if the repair was refused.
    std::function<Draft()> result;
    /// Without it the store stays corrupt.
    bool isRequired = true;

    bool isOffered() const { return !repair.id.empty(); }
    /// Starts the repair, which answers every finding of this kind, and decides it.
    void offer(const FindingKind& kind, RepairClass repairClass, const QString& title,
               std::vector<Repair::Option> options = {}, bool hasDefaultOption = false);
    /// Makes the draft with these lists the result.
    void finish(Lists lists);
    /// Adds a detail, unless there are many already.
    void tell(const QString& detail);
};

// These make the bytes JSON, and expose all the data in it.
void convertUtf16(Mend& mend);
void stripByteOrderMarks(Mend& mend);
void mendBreakage(Mend& mend);
void mendEncoding(Mend& mend);
void dropEmptyDuplicates(Mend& mend);
void dropShadow(Mend& mend);
// These need JSON with both lists.
void dropIdenticalRecords(Mend& mend);
void dropUnusableRecords(Mend& mend);
void dropNullUrls(Mend& mend);
void mendMetadata(Mend& mend);
void mendRepeatedIds(Mend& mend);
void mendOrphans(Mend& mend);
void renumberChunks(Mend& mend);
void clearBadEmbeddings(Mend& mend);
void clearOddDimensions(Mend& mend);
void removeSkippedDocuments(Mend& mend);
void removeOutdatedDocuments(Mend& mend);
void fitLimits(Mend& mend);

/// How a detail names a record.
QString labelOf(const Element& record);

} // namespace bindery::jsonrag
