#include "model/Tr.h"
#include "model/formats/chroma/Codes.h"
#include "model/formats/chroma/Graphs.h"
#include "model/formats/chroma/Scan.h"
#include "model/formats/chroma/Vectors.h"
#include "model/io/Uuid.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

using State = VectorFolder::State;

class Checker
{
public:
    Checker(const Scan& scan, Inspection& inspection)
        : m_scan(scan)
        , m_contents(scan.contents)
        , m_inspection(inspection)
    {
    }

    void checkFormat() const
    {
        QStringList versions;
        for (const auto& [kind, version] : m_contents.migrations)
            versions << excerpt(kind) + ' ' + QString::number(version);
        if (m_contents.hasNewerMigrations())
            report(
                kinds::unknownMigrations, Severity::Info,
                Tr::tr("Its migrations (%1) are not those of any release up to Chroma 1.5, so Bindery only reads it.")
                    .arg(versions.join(Tr::tr(", "))),
                {});
    }

    void checkSequences() const
    {
        if (!m_contents.needsIntegerWatermarks())
            return;
        if (m_contents.hasUnreadableWatermark)
            report(kinds::oddSequence, Severity::Error,
                   Tr::tr("A watermark is no number in any form that Bindery knows, so Chroma fails with “mismatched "
                          "types”."),
                   Tr::tr("Restore a backup, or export the collections."))
                .cause = "unknown-form";
        else if (!m_contents.blobWatermarks.empty())
            report(kinds::oddSequence, Severity::Error,
                   Tr::tr("Watermarks are stored as blobs, as before Chroma 1.0, in a store of a later release. Chroma "
                          "fails on them with “mismatched types”."),
                   Tr::tr("Turn them into integers."))
                .cause = "blob";
        else if (m_contents.hasUnreadableSequence)
            report(kinds::oddSequence, Severity::Info,
                   Tr::tr("Some records have a sequence number in no form that Bindery knows, so it only reads this "
                          "store."),
                   {})
                .cause = "record";
    }

    void checkCollection(const CollectionRow& collection) const
    {
        if (collection.metadataSegment.empty() || !isUuid(collection.vectorSegment)) {
            reportOn(collection, kinds::brokenCollection, Severity::Error, Tr::tr("It lacks one of its two segments."),
                     Tr::tr("Export what survives of it, or restore a backup."));
            return;
        }
        checkFolder(collection);
        if (const auto count = collection.pendingIds.size())
            reportOn(collection, kinds::pending, Severity::Info,
                     Tr::tr("Its queue is ahead of its tables, so the list of records does not show these yet."),
                     Tr::tr("Chroma applies the writes when it next uses the collection."))
                .count = count;
        if (collection.deletedTexts > 0)
            reportOn(collection, kinds::deletedText, Severity::Info,
                     Tr::tr("Its queue keeps each write until it is pruned, and with it the documents and metadata "
                            "of records that were deleted since."),
                     Tr::tr("Erase them from the queue, if they must be gone."))
                .count = collection.deletedTexts;
        if (collection.prunableRows > 0 && m_contents.findWatermarkAhead() == nullptr) {
            const bool prunesItself = m_contents.prunesItself.value_or(false);
            auto remedy = Tr::tr("Prune the queue. Until then it is a second copy of the vectors.");
            if (!prunesItself)
                remedy += ' ' + Tr::tr("It goes on growing until “chroma vacuum” has turned automatic pruning on.");
            reportOn(collection, kinds::backlog, prunesItself ? Severity::Info : Severity::Warning,
                     Tr::tr("%1 of its %2 queue rows (about %3) are below both watermarks.")
                         .arg(QString::number(collection.prunableRows), QString::number(collection.queueRows),
                              sizeText(collection.prunableBytes)),
                     remedy)
                .count = collection.prunableRows;
        }
    }

    void checkLeftovers() const
    {
        for (const auto& [name, stamp, doubt] : m_scan.orphans) {
            auto& finding = report(kinds::orphanFolder, Severity::Warning,
                                   Tr::tr("No collection has this folder. Deleting one leaves its vectors behind (%1).")
                                       .arg(sizeText(stamp ? stamp->bytes() : 0)),
                                   doubt.isEmpty() ? Tr::tr("Set the folder aside.") : doubt);
            finding.path = name;
            finding.subject = "vectors:" + name;
        }
        if (const auto count = m_contents.orphanListRows.size())
            report(kinds::orphanLists, Severity::Warning,
                   m_contents.doubtfulLists.empty()
                       ? Tr::tr("Deleting a collection left them behind, and a record that is added later can inherit "
                                "them.")
                       : Tr::tr("Their records may have been lost and not deleted. A record that is added later can "
                                "inherit them."),
                   Tr::tr("Delete them."))
                .count = count;
    }

    void checkAbandonedRows() const
    {
        const auto& rows = m_contents.abandoned;
        if (rows.count() == 0)
            return;
        auto message = Tr::tr("Deleting a collection or a database can leave them behind. Records: %1. Segments: %2. "
                              "Queue rows: %3.")
                           .arg(rows.recordCount())
                           .arg(rows.segments)
                           .arg(rows.queueRows);
        if (!rows.records.empty() && !rows.records.front().title.empty())
            message += ' '
                       + Tr::tr("The records still have their text. One reads “%1”.")
                             .arg(escapedForDisplay(rows.records.front().title));
        report(kinds::abandonedRows, Severity::Warning, message, Tr::tr("Delete them, and compact the database."))
            .count = rows.count();
    }

    /// A record with a write that waits in the queue is about to be another.
    void checkContent() const
    {
        ContentChecks checks;
        for (std::uint32_t number = 0; const auto& collection : m_contents.collections) {
            for (auto item = firstItemOf(m_inspection, collection); const auto& record : collection.records) {
                // Without its vector, nothing shows that a record is a copy of another.
                const bool isComparable = record.traits.vector.kind != VectorTraits::Kind::None;
                if (!collection.pendingIds.contains(record.id))
                    checks.add({item, number, record.rowId, isComparable ? record.fields : item}, {&record.traits, 1});
                ++item;
            }
            ++number;
        }
        checks.report(m_inspection, databaseName, {});
    }

    void checkRecords() const
    {
        if (const auto count = m_inspection.facets.front().count) {
            auto& finding = report(
                kinds::noVector, Severity::Error,
                Tr::tr("No folder has a vector that can be matched to them, and Chroma cannot get one from the queue."),
                Tr::tr("Restore a backup or a checkpoint. Failing that, export the collection and "
                       "embed those documents again."));
            finding.count = count;
            finding.facet = m_inspection.facets.front().id;
        }
        if (const auto* ahead = m_contents.findWatermarkAhead())
            report(kinds::watermarkAhead, Severity::Error,
                   Tr::tr("“%1” has saved up to row %2, and the queue ends at %3. Chroma takes new rows for saved "
                          "ones, and skips them without an error.")
                       .arg(excerpt(ahead->label), QString::number(highestWatermarkOf(*ahead)),
                            QString::number(m_contents.lastSequence.value_or(0))),
                   Tr::tr("Write nothing to the store until the queue has been mended."));
    }

    void checkSearch() const
    {
        const auto& drift = m_contents.drift;
        if (!drift && m_contents.needsSearchTable())
            report(kinds::searchMissing, Severity::Error,
                   Tr::tr("Without its search table, every write to Chroma fails."),
                   Tr::tr("Create it again from the documents."));
        else if (drift && !drift->isEmpty())
            report(kinds::searchDrift, Severity::Error,
                   Tr::tr("Text filters give wrong answers. Documents missing from the search: %1. With other text: "
                          "%2. Entries without a document: %3.")
                       .arg(drift->missing.size())
                       .arg(drift->different.size())
                       .arg(drift->extra.size()),
                   Tr::tr("Rebuild the search index from the documents."));
        for (const auto kind : {StrayText::Kind::NoDocument, StrayText::Kind::OtherDocument, StrayText::Kind::NoRecord})
            checkStrays(kind);
        if (m_contents.nulDocuments > 0)
            report(kinds::nulDocument, Severity::Info,
                   m_scan.health.hasSearchFault == true
                       ? Tr::tr("This SQLite calls the search index malformed. With a NUL in a document, that is a "
                                "known false alarm.")
                       : Tr::tr("Chroma copes, but some versions of SQLite call such a search index malformed."),
                   {})
                .count = m_contents.nulDocuments;
        else if (m_scan.health.hasSearchFault == true)
            report(kinds::searchMalformed, Severity::Error,
                   Tr::tr("The search index does not match its own copy of the text."),
                   Tr::tr("Rebuild the search index from the documents."));
    }

private:
    Finding& report(const FindingKind& kind, Severity severity, const QString& message, const QString& remedy) const
    {
        return m_inspection.findings.emplace_back(&kind, severity, databaseName, Position(), message, remedy);
    }

    Finding& reportOn(const CollectionRow& collection, const FindingKind& kind, Severity severity,
                      const QString& message, const QString& remedy) const
    {
        auto& finding =
            report(kind, severity, Tr::tr("Collection “%1”: %2").arg(excerpt(collection.label), message), remedy);
        finding.key = collection.label;
        finding.subject = collection.id;
        if (kind.code.starts_with("chroma.folder."))
            finding.path = collection.vectorSegment;
        return finding;
    }

    void checkStrays(StrayText::Kind kind) const
    {
        if (!m_contents.drift)
            return;
        const auto& strays = m_contents.drift->strays;
        const auto first = std::ranges::find(strays, kind, &StrayText::kind);
        if (first == strays.end())
            return;
        auto message = Tr::tr("Their records are gone, and may have been lost and not deleted. One reads “%1”.");
        auto remedy = Tr::tr("Restore the records from a backup, or read the texts on the Tables page, in "
                             "embedding_fulltext_search_content. Then drop them.");
        if (kind == StrayText::Kind::NoDocument) {
            message = Tr::tr("Chroma serves their records without a document. One reads “%1”.");
            remedy = Tr::tr("Put the texts back into their records.");
        } else if (kind == StrayText::Kind::OtherDocument) {
            message = Tr::tr("Their records have another document, which text filters do not find. One reads “%1”.");
            remedy = Tr::tr("Decide which of the two is right.");
        }
        auto& finding =
            report(kinds::onlyInSearch, Severity::Error, message.arg(escapedForDisplay(first->title)), remedy);
        finding.subject = finding.cause = causeOf(kind);
        finding.key = first->key;
        finding.count = static_cast<std::size_t>(std::ranges::count(strays, kind, &StrayText::kind));
    }

    void checkFolder(const CollectionRow& collection) const
    {
        constexpr std::uint64_t fewSlots = 100;
        const auto& folder = collection.folder;
        auto remedy =
            collection.replayableRecords == collection.records.size()
                ? Tr::tr("Reset the folder: the queue still has every vector, and Chroma builds it again from there.")
                : Tr::tr("Keep the folder and do not prune the queue. Restore a backup, or export the collection.");
        if (folder.state == State::Torn && collection.whyNoRebuild().isEmpty())
            remedy = Tr::tr("Rebuild the search graph. Every vector stays as it is.");
        if (folder.cause == "id-map-missing")
            remedy += ' ' + Tr::tr("Do not open it with Chroma first: merely counting the records empties the folder.");
        if (folder.state == State::Unmeasured)
            reportOn(collection, kinds::unmeasuredFolder, Severity::Warning, folder.problem,
                     Tr::tr("Nothing that depends on it is repaired."))
                .cause = folder.cause;
        else if (folder.state == State::Torn)
            reportOn(collection, kinds::tornFolder, Severity::Error, folder.problem, remedy).cause = folder.cause;
        else if (folder.state == State::Absent && !collection.isInStep())
            reportOn(collection, kinds::missingFolder, Severity::Error,
                     Tr::tr("Chroma counts %1 records and has vectors for %2.")
                         .arg(collection.records.size())
                         .arg(collection.records.size() - collection.missingVectors.value_or(0)),
                     collection.replayableRecords == collection.records.size()
                         ? remedy
                         : Tr::tr("Put the folder back from a backup."));
        else if (!collection.isInStep())
            reportOn(collection, kinds::outOfStep, Severity::Error,
                     Tr::tr("Records without a vector: %1. Vectors without a record: %2. Vectors that are not the ones "
                            "written: %3.")
                         .arg(collection.missingVectors.value_or(0))
                         .arg(collection.extraVectors)
                         .arg(collection.differingVectors),
                     remedy);
        if (const auto deleted = folder.deletedSlots.value_or(0);
            deleted >= fewSlots && 4 * deleted >= folder.layout.count)
            reportOn(collection, kinds::deletedSlots, Severity::Info,
                     Tr::tr("%1 of its %2 slots are deleted.").arg(deleted).arg(folder.layout.count),
                     Tr::tr("Rebuild the search graph, which frees them."));
    }

    const Scan& m_scan;
    const Contents& m_contents;
    Inspection& m_inspection;
};

} // namespace

void check(const Scan& scan, Inspection& inspection)
{
    const Checker checker(scan, inspection);
    checker.checkFormat();
    checker.checkSequences();
    for (const auto& collection : scan.contents.collections)
        checker.checkCollection(collection);
    checker.checkRecords();
    checker.checkSearch();
    walkGraphs(scan.contents, inspection);
    checker.checkContent();
    checker.checkLeftovers();
    checker.checkAbandonedRows();
    scan.health.report(
        inspection,
        Tr::tr(
            "Copy the whole folder before anything else opens it. Then restore a backup, or export the collections."));
    inspection.statistics.push_back({"queueRows", Tr::tr("Queue rows"), scan.contents.queueRows});
    inspection.offersDeepCheck = scan.contents.hasWholeSearchTable();
    const auto searchFault = scan.health.hasSearchFault;
    inspection.statistics.push_back({"searchFaults", Tr::tr("Faults within the search index"),
                                     searchFault ? std::optional<std::uint64_t>(*searchFault ? 1 : 0) : std::nullopt});
    for (const auto& facet : inspection.facets) {
        if (facet.id == "no-vector" || facet.id == "only-in-queue")
            inspection.statistics.push_back({.id = facet.id == "no-vector" ? "withoutVector" : "onlyInQueue",
                                             .label = facet.label,
                                             .value = facet.count,
                                             .facet = facet.id});
    }
}

} // namespace bindery::chroma
