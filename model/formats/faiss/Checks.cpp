#include "model/Tr.h"
#include "model/formats/faiss/Codes.h"
#include "model/formats/faiss/Scan.h"
#include "model/records/RecordFormat.h"
#include "model/versions/Checkpoints.h"

#include <algorithm>
#include <ranges>

namespace bindery::faiss {
namespace {

struct Checking {
    const Scan& scan;
    Inspection& inspection;

    Finding& report(const FindingKind& kind, const std::string& path, const QString& message,
                    const QString& remedy) const
    {
        return inspection.findings.emplace_back(&kind, Severity::Error, path, Position(), message, remedy);
    }

    /// The rows that `isHit` fail. Null if there are none.
    Finding* reportFailed(const Finding& finding, const Facet& facet,
                          const std::function<bool(const Row&)>& isHit) const
    {
        std::vector<std::size_t> hits;
        for (std::size_t row = 0; row < scan.size(); ++row) {
            if (isHit(scan.rows[row]))
                inspection.items[scan.itemAt(hits.emplace_back(row))].state = ItemState::Failed;
        }
        return hits.empty() ? nullptr : &scan.reportRows(inspection, finding, facet, hits);
    }

    /// A finding about the vector file, which lists the entries that have no vector.
    void reportOfVectors(const FindingKind& kind, std::size_t count, const QString& message,
                         const QString& remedy) const
    {
        auto* listed = reportFailed({&kind, Severity::Error, scan.vectorPath, {}, message, remedy},
                                    {.id = "no-vector", .label = Tr::tr("Without a vector")},
                                    [](const Row& row) { return row.entry != nullptr && row.slot == nullptr; });
        (listed != nullptr ? *listed : report(kind, scan.vectorPath, message, remedy)).count = count;
    }
};

void checkDocumentFile(const Checking& checking)
{
    const auto& scan = checking.scan;
    const auto& docstore = *scan.docstore;
    if (docstore.damage) {
        auto message = Tr::tr("%1, so LangChain cannot load the store.").arg(*docstore.damage) + ' ';
        if (!scan.documentFile)
            message += Tr::tr("Either its first save was stopped, or the vectors belong to another program.");
        else if (scan.documentFile->size() == 0)
            message += Tr::tr("A save was stopped, or a value in the metadata could not be saved.");
        else
            message +=
                Tr::tr("%n document(s) before the damage are whole.", nullptr, plural(docstore.documents.size()));
        auto& finding = checking.report(kinds::damagedDocuments, scan.documentPath, message,
                                        docstore.documents.empty()
                                            ? Tr::tr("Restore a checkpoint or a backup, or build the store again.")
                                            : Tr::tr("Restore a checkpoint or a backup, or keep the whole documents."));
        if (docstore.damageOffset > 0)
            finding.offset = docstore.damageOffset;
    }
    constexpr std::size_t mostNamed = 50;
    for (const auto& [name, offset] : docstore.foreignNames | std::views::take(mostNamed)) {
        auto& finding =
            checking.report(kinds::foreignName, scan.documentPath,
                            Tr::tr("It names %1, which Python would import and may call. That proves no malice, but "
                                   "an ordinary store has no such name.")
                                .arg(excerpt(name, 200)),
                            Tr::tr("Load it only if you trust whoever made it. Bindery executes nothing, so it can "
                                   "export the records safely."));
        finding.severity = Severity::Warning;
        finding.subject = name;
        finding.offset = offset;
    }
    if (docstore.foreignNames.size() > mostNamed)
        checking.inspection.findings.back().count += docstore.foreignNames.size() - mostNamed;
}

void checkFit(const Checking& checking)
{
    const auto& scan = checking.scan;
    const auto vectors = scan.index.slots.size();
    const auto entries = scan.docstore->entries.size();
    const auto counts = Tr::tr("Vectors: %1. Entries in their map: %2.").arg(vectors).arg(entries) + ' ';
    const auto lacking = static_cast<std::size_t>(std::ranges::count(
        scan.docstore->entries, nullptr, [&](const auto& entry) { return scan.slotOf(entry.label); }));
    if (const auto& damage = scan.index.damage)
        checking.reportOfVectors(
            kinds::damagedVectors, 1,
            Tr::tr("%1, so LangChain cannot load the store.").arg(damage->cause) + ' '
                + Tr::tr("%n vector(s) are whole.", nullptr, plural(vectors)),
            Tr::tr("Restore a checkpoint or a backup. Or export the documents, and embed them again."));
    else if (scan.fit == Fit::FewerVectors)
        checking.reportOfVectors(
            kinds::missingVectors, entries - vectors,
            counts
                + Tr::tr("A save was stopped after a delete. From the deleted place on, each vector leads to the wrong "
                         "document, "
                         "so more records may be affected than are marked."),
            Tr::tr("Restore a checkpoint or a backup. Or export the documents, and embed them again."));
    else if (scan.fit == Fit::MoreVectors)
        checking.reportOfVectors(
            kinds::surplus, vectors - entries,
            counts
                + (scan.hasStrayRepeat ? Tr::tr("LangChain refused an add, and kept its vectors. Each document that "
                                                "was added later is found by another's vector.")
                                       : Tr::tr("A save was stopped, or an add was refused. A search that meets one of "
                                                "them fails, and the next documents will get their places.")),
            Tr::tr("Remove the surplus vectors before anything is added."));
    else if (scan.fit == Fit::Gaps)
        checking.reportOfVectors(
            kinds::gaps, vectors - entries + lacking,
            counts + Tr::tr("Documents were deleted without their vectors. A search that meets one of those fails."),
            Tr::tr("Remove those vectors before anything is added."));
    else if (scan.fit == Fit::OtherLabels)
        checking.reportOfVectors(
            kinds::wrongLabels,
            static_cast<std::size_t>(std::ranges::count_if(
                std::views::iota(0UZ, entries),
                [&](std::size_t at) { return scan.index.slots[at].label != scan.docstore->entries[at].label; })),
            Tr::tr("After a delete LangChain numbers its documents anew, and this kind of index does not. Searches "
                   "return wrong documents, or fail."),
            Tr::tr("Number the vectors anew, and delete nothing more through LangChain."));
    if (!scan.index.isKnown && !scan.index.damage) {
        auto& finding =
            checking.report(kinds::unmeasured, scan.vectorPath,
                            Tr::tr("Bindery does not read an index of the kind “%1”, so it only counted the vectors.")
                                .arg(excerpt(scan.index.tag)),
                            {});
        finding.severity = Severity::Info;
        finding.count = vectors;
    }
}

void checkRows(const Checking& checking)
{
    const auto& scan = checking.scan;
    const auto about = [&](const FindingKind& kind, const QString& message, const QString& remedy) {
        return Finding{&kind, Severity::Error, scan.documentPath, {}, message, remedy};
    };
    checking.reportFailed(
        about(kinds::lostDocuments,
              Tr::tr("They were deleted from the docstore alone. A search that meets one of them fails."),
              Tr::tr("Remove their vectors, or restore them from a checkpoint.")),
        {.id = "no-text", .label = Tr::tr("Text is gone")}, [](const Row& row) { return row.document == nullptr; });
    checking.reportFailed(about(kinds::unlisted, Tr::tr("No vector leads to them, so no search finds them."),
                                Tr::tr("Export and remove them, then add them again in the application.")),
                          {.id = "unlisted", .label = Tr::tr("In no index")},
                          [](const Row& row) { return row.entry == nullptr; });
    checking.reportFailed(about(kinds::repeatedIds,
                                Tr::tr("An id was added again. The vector of its new text finds the old text."),
                                Tr::tr("Remove the later vectors.")),
                          {.id = "several-vectors", .label = Tr::tr("Has several vectors")},
                          [](const Row& row) { return row.hasSeveralEntries; });
    if (const auto& pairing = scan.oldPairing) {
        scan.reportRows(
            checking.inspection,
            {.kind = &kinds::shifted,
             .severity = Severity::Warning,
             .path = scan.vectorPath,
             .message =
                 Tr::tr("They are unchanged since checkpoint %1, and their vectors were other texts' then. A save was "
                        "stopped between its two files, and searches return wrong documents.")
                     .arg(pairing->checkpoint),
             .remedy =
                 Tr::tr("Give them their old vectors back. If it is the checkpoint that is wrong, take a new one."),
             .subject = checkpointVersion(pairing->checkpoint)},
            {.id = "shifted", .label = Tr::tr("Has another's vector")}, pairing->shifted);
        for (const auto row : pairing->shifted)
            checking.inspection.items[scan.itemAt(row)].state = ItemState::Failed;
    }
}

} // namespace

Result<> Scan::inspect(Inspection& inspection, Progress& progress)
{
    if (index.isKnown && (fit == Fit::Equal || fit == Fit::FewerVectors || fit == Fit::MoreVectors)) {
        auto pairing = findOldPairing(*this, inspection.store, progress);
        BINDERY_TRY(pairing);
        oldPairing = std::move(*pairing);
    }
    BINDERY_TRY(list(inspection, documentPath, progress));
    inspection.extraDocuments.front().hasUnreadIndex = index.isApproximate;
    const Checking checking{*this, inspection};
    checkDocumentFile(checking);
    checkFit(checking);
    checkRows(checking);
    if (docstore->damage || index.damage)
        inspection.overallVerdict = Verdict::Corrupt;
    inspection.statistics = {{"vectors", Tr::tr("Vectors"), index.slots.size(), std::string(wholeStoreKey), true}};
    if (index.count)
        inspection.statistics.push_back(
            {"dimensions", Tr::tr("Dimensions"), index.dimensions, std::string(wholeStoreKey)});
    if (documentFile)
        inspection.storage.push_back(
            {StoragePart::Kind::UserData, Tr::tr("Documents and text"), 1, documentFile->size()});
    if (vectorFile)
        inspection.storage.push_back({StoragePart::Kind::Index, Tr::tr("Embeddings"), 1, vectorFile->size()});
    return {};
}

void Scan::addFacts(Document& collection) const
{
    collection.fields.push_back(
        {Tr::tr("Written by"), docstore->dialect == Dialect::Python ? "LangChain" : "LangChain.js"});
    if (!index.count)
        return;
    collection.fields.push_back({Tr::tr("Kind of index"), excerpt(index.tag)});
    collection.fields.push_back({Tr::tr("Dimensions"), QString::number(index.dimensions)});
}

} // namespace bindery::faiss
