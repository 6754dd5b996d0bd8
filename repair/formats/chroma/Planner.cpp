#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/formats/chroma/Codes.h"
#include "model/formats/chroma/RecordReader.h"
#include "model/formats/chroma/Scan.h"
#include "model/io/Paths.h"
#include "repair/common/Planning.h"
#include "repair/formats/chroma/ChromaRepairer.h"
#include "repair/formats/chroma/GraphRebuild.h"
#include "repair/formats/chroma/LeftoverRepairs.h"
#include "repair/formats/chroma/SearchRepairs.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

using State = VectorFolder::State;

void addDoubts(Repair& repair, const CollectionRow& collection, const QString& reason)
{
    for (const auto& record : collection.records) {
        if (record.isInDoubt)
            repair.losses.push_back({record.id, reason, keyOf(collection, record.id)});
    }
}

class Planner
{
public:
    Planner(const Inspection& inspection, const Selection& selection, Plan& plan)
        : m_inspection(inspection)
        , m_scan(scanOf(inspection))
        , m_contents(m_scan.contents)
        , m_selection(selection)
        , m_plan(plan)
    {
    }

    /// All changes to the database become one transaction, which comes before any folder is moved.
    void run()
    {
        offer(replayRepair(m_inspection, m_scan.health));
        offer(convertSequences());
        offer(mendWatermark());
        offer(deleteOrphanLists());
        offer(deleteAbandonedRows());
        offer(rebuildSearch());
        for (const auto kind : {StrayText::Kind::NoDocument, StrayText::Kind::OtherDocument, StrayText::Kind::NoRecord})
            offer(decideOnStrays(kind));
        for (const auto& collection : m_contents.collections) {
            offer(eraseDeletedTexts(collection));
            offer(prune(collection));
        }
        offer(vacuumRepair(m_inspection, m_scan.health, upkeepOf(m_scan)));
        for (const auto& collection : m_contents.collections)
            mendFolder(collection);
        for (const auto& orphan : m_scan.orphans)
            offer(setAside(orphan));
        // The check that every record is as it was would take a document that comes back for another program's write.
        if (std::ranges::any_of(m_plan.repairs,
                                [](const Repair& repair) { return repair.selected && putsTextsBack(repair); })) {
            for (auto& repair : m_plan.repairs)
                repair.dependsOnAllItems = false;
        }
    }

private:
    void offer(std::optional<Repair> repair)
    {
        if (!repair || repair->answers.empty())
            return;
        // No repair may change a record, its document, or whether it has a vector.
        repair->dependsOnAllItems = !repair->clearsTheWay();
        refuseRenumbering(*repair, m_scan.health);
        m_selection.decide(*repair);
        if (const auto reason = whyReadOnly(m_inspection); !reason.isEmpty())
            repair->refuse(reason);
        m_plan.repairs.push_back(std::move(*repair));
    }

    /// It answers the findings of these kinds that are about `subject`.
    Repair start(std::initializer_list<const FindingKind*> kinds, const std::string& subject, RepairClass repairClass,
                 const QString& title) const
    {
        Repair repair{.repairClass = repairClass, .title = title};
        for (std::size_t index = 0; index < m_inspection.findings.size(); ++index) {
            const auto& finding = m_inspection.findings[index];
            if (std::ranges::count(kinds, finding.kind) == 0 || finding.subject != subject)
                continue;
            repair.id = std::string(finding.kind->code) + ':' + (finding.key.empty() ? finding.path : finding.key);
            repair.answers.push_back(index);
            repair.codes.insert(finding.kind->code);
        }
        return repair;
    }

    /// Chroma fails only on the watermarks, but whatever wrote those as blobs did the same to the records.
    std::optional<Repair> convertSequences() const
    {
        if (m_contents.blobWatermarks.empty() && !m_contents.hasUnreadableWatermark)
            return std::nullopt;
        auto repair =
            start({&kinds::oddSequence}, {}, RepairClass::Safe, Tr::tr("Turn the sequence numbers into integers"));
        repair.details << Tr::tr("Each number keeps its value. Chroma's own upgrade does the same to the watermarks.");
        Query watermarks{"UPDATE max_seq_id SET seq_id = ? WHERE segment_id = ?"};
        for (const auto& [segment, watermark] : m_contents.blobWatermarks)
            watermarks.rows.push_back(sqlite::encodeRow({watermark, segment}));
        Query records{"UPDATE embeddings SET seq_id = ? WHERE id = ? AND typeof(seq_id) = 'blob'"};
        for (const auto& collection : m_contents.collections) {
            for (const auto& record : collection.records)
                records.rows.push_back(sqlite::encodeRow({record.sequence, record.rowId}));
        }
        auto& step = repair.steps.emplace_back(Step::database(databaseName, {std::move(watermarks)}));
        if (!records.rows.empty())
            step.get<EditDatabase>().queries.push_back(std::move(records));
        return repair;
    }

    std::optional<Repair> mendWatermark() const
    {
        const auto* ahead = m_contents.findWatermarkAhead();
        if (ahead == nullptr)
            return std::nullopt;
        auto repair =
            start({&kinds::watermarkAhead}, {}, RepairClass::Safe, Tr::tr("Make Chroma store new writes again"));
        const auto watermark = highestWatermarkOf(*ahead);
        auto unused = "bindery-placeholder-" + std::to_string(watermark);
        while (ahead->find(unused) != nullptr)
            unused += '-';
        repair.details
            << Tr::tr("One row with the number %1 goes into the queue. It deletes a record that does not exist, and "
                      "new writes are numbered after it.")
                   .arg(watermark);
        repair.steps.push_back(Step::database(
            databaseName, {{"INSERT INTO embeddings_queue (seq_id, operation, topic, id) VALUES (?, 3, ?, ?)",
                            {sqlite::encodeRow({watermark, ahead->topic(), unused})}}}));
        if (watermark >= absurdSequence)
            repair.refuse(Tr::tr("The watermark is too large to be a count of writes, so nobody can tell what was "
                                 "saved. Export the collections."));
        else if (m_contents.queueRows > 0)
            repair.refuse(Tr::tr(
                "The queue has rows that Chroma may have skipped, and they may be the only copy of those writes. Read "
                "them on the Tables page, in embeddings_queue, and export the collections."));
        return repair;
    }

    Repair deleteOrphanLists() const
    {
        auto repair =
            start({&kinds::orphanLists}, {}, RepairClass::Safe, Tr::tr("Delete list values that belong to no record"));
        Query query{"DELETE FROM embedding_metadata_array WHERE rowid = ?"};
        for (const auto id : m_contents.orphanListRows)
            query.rows.push_back(sqlite::encodeRow({id}));
        repair.details << Tr::tr("Values that a record has inherited already cannot be told from its own.");
        for (const auto& [row, values] : m_contents.doubtfulLists) {
            repair.repairClass = RepairClass::Choice;
            repair.losses.push_back({"embedding_metadata_array/" + std::to_string(row),
                                     Tr::tr("Its record may have been lost and not deleted, and these values go: %1")
                                         .arg(escapedForDisplay(values))});
        }
        repair.steps.push_back(Step::database(databaseName, {std::move(query)}));
        return repair;
    }

    Repair deleteAbandonedRows() const
    {
        auto repair =
            start({&kinds::abandonedRows}, {}, RepairClass::Safe, Tr::tr("Delete the rows of deleted collections"));
        planAbandonedRows(m_scan, repair);
        return repair;
    }

    Repair eraseDeletedTexts(const CollectionRow& collection) const
    {
        auto repair = start({&kinds::deletedText}, collection.id, RepairClass::Choice,
                            Tr::tr("Erase the deleted texts of “%1”").arg(excerpt(collection.label)));
        planDeletedTexts(m_scan, collection, repair);
        return repair;
    }

    /// A torn folder gets a new graph if its vectors are whole, and is otherwise left to Chroma.
    void mendFolder(const CollectionRow& collection)
    {
        const auto obstacle = collection.whyNoRebuild();
        if (collection.folder.state == State::Torn && obstacle.isEmpty())
            return offerRebuild(collection, obstacle);
        offer(reset(collection));
        if (collection.folder.state == State::Sound)
            offerRebuild(collection, obstacle);
    }

    void offerRebuild(const CollectionRow& collection, const QString& obstacle)
    {
        auto started =
            start({&kinds::tornFolder, &kinds::deletedSlots, &records::kinds::unreachable, &records::kinds::missed},
                  collection.id, RepairClass::Choice,
                  Tr::tr("Rebuild the search graph of “%1”").arg(excerpt(collection.label)));
        if (started.answers.empty())
            return;
        // Its name must not depend on whether the graph has been searched yet.
        if (collection.folder.state != State::Torn)
            started.id = std::string(records::kinds::missed.code) + ':' + collection.label;
        started.codes.insert(records::kinds::missed.code);
        started.details << Tr::tr("Every vector stays, bit for bit, and is linked anew so that a search for it finds "
                                  "it. Other queries may then give other results.");
        if (const auto deleted = collection.folder.deletedSlots.value_or(0))
            started.details << Tr::tr("%n deleted vector(s) go.", nullptr, plural(deleted));
        started.details << Tr::tr("Undo works until Chroma next saves this folder.");
        if (!obstacle.isEmpty())
            started.refuse(obstacle);
        else if (std::ranges::any_of(m_plan.steps(),
                                     [&](const Step* step) { return step->path == collection.vectorSegment; }))
            started.refuse(Tr::tr("Chroma is to build this folder anew."));
        offer(std::move(started));
        auto& repair = m_plan.repairs.back();
        if (repair.repairClass == RepairClass::Refused)
            return;
        if (!repair.selected)
            repair.unbuiltWrites.push_back(joinPath(collection.vectorSegment, files::data));
        else if (auto steps = rebuildSteps(m_inspection.store.root, collection, *m_plan.progress))
            repair.steps = std::move(*steps);
        else
            m_plan.blockers.push_back(
                {steps.error().kind == Error::Kind::Cancelled ? Refusal::Cancelled : Refusal::RepairRefused,
                 asSentence(steps.error().text())});
    }

    Repair rebuildSearch() const
    {
        auto repair = start({&kinds::searchDrift, &kinds::searchMissing, &kinds::searchMalformed}, {},
                            RepairClass::Safe, Tr::tr("Rebuild the search index"));
        planSearchRebuild(m_contents, repair);
        return repair;
    }

    std::optional<Repair> decideOnStrays(StrayText::Kind kind) const
    {
        const std::string cause(causeOf(kind));
        auto repair = start({&kinds::onlyInSearch}, cause, RepairClass::Choice,
                            Tr::tr("Decide on the texts that only the search index has"));
        if (repair.answers.empty())
            return std::nullopt;
        repair.id = std::string(kinds::onlyInSearch.code) + ':' + cause;
        planStrays(m_contents, kind, m_selection, repair);
        return repair;
    }

    Repair prune(const CollectionRow& collection) const
    {
        auto repair = start({&kinds::backlog}, collection.id, RepairClass::Choice,
                            Tr::tr("Prune the queue of “%1”").arg(excerpt(collection.label)));
        repair.details << Tr::tr("%n row(s) below number %1 are deleted, and the database is compacted.", nullptr,
                                 plural(collection.prunableRows))
                              .arg(collection.pruneLimit())
                       << Tr::tr("The vector folder has passed every check. Afterwards it is the only copy of those "
                                 "vectors, once you purge the backup.");
        // Strictly below: without its highest row the queue would give out numbers again, and Chroma would skip them.
        auto& step = repair.steps.emplace_back(
            Step::database(databaseName, {{"DELETE FROM embeddings_queue WHERE seq_id < ?1 AND (topic = ?2 OR "
                                           "substr(topic, -length(?2) - 1) = '/' || ?2)",
                                           {sqlite::encodeRow({collection.pruneLimit(), collection.id})}}}));
        step.get<EditDatabase>().vacuums = true;
        step.bytes = collection.prunableBytes;
        addDoubts(repair, collection,
                  Tr::tr("The queue has another vector for it than the folder. Chroma probably ignored that one, "
                         "as it does when an id is added again."));
        if (collection.folder.state != State::Sound || !collection.isInStep())
            repair.refuse(Tr::tr(
                "The vector folder does not pass its checks, so these rows may be the only good copy of its vectors."));
        return repair;
    }

    Repair reset(const CollectionRow& collection) const
    {
        auto repair =
            start({&kinds::tornFolder, &kinds::missingFolder, &kinds::outOfStep}, collection.id, RepairClass::Choice,
                  Tr::tr("Have Chroma rebuild the vectors of “%1”").arg(excerpt(collection.label)));
        repair.details << Tr::tr(
            "The queue has the vector of every record. The folder's watermark is deleted and the folder set aside, and "
            "Chroma builds it again when it next uses the collection.");
        repair.steps.push_back(Step::database(databaseName, {{"DELETE FROM max_seq_id WHERE segment_id = ?",
                                                              {sqlite::encodeRow({collection.vectorSegment})}}}));
        addDoubts(repair, collection,
                  Tr::tr("It would get the vector of an add that Chroma may have ignored, as it does when an id is "
                         "added again."));
        const auto& stamp = collection.folder.stamp;
        if (stamp)
            repair.steps.emplace_back(Step::setAside(collection.vectorSegment, *stamp, false))
                .get<SetAside>()
                .needsOldRows = true;
        if (const auto lacking = collection.records.size() - collection.replayableRecords)
            repair.refuse(
                Tr::tr("The queue could not rebuild %1 of its %2 vectors.").arg(lacking).arg(collection.records.size())
                + (collection.folder.state == State::Torn ? ' ' + collection.whyNoRebuild() : QString()));
        else if (m_contents.findWatermarkAhead() != nullptr)
            repair.refuse(Tr::tr("The queue has lost its latest rows, so the vectors in it may be old ones."));
        else if (stamp && !stamp->hasOnlyFiles())
            repair.refuse(Tr::tr("The folder holds links or folders, which Chroma did not put there. Move those out."));
        return repair;
    }

    Repair setAside(const Orphan& orphan) const
    {
        auto repair = startRepair(m_findings, kinds::orphanFolder, orphan.name, RepairClass::Safe,
                                  Tr::tr("Set aside the folder %1, which no collection uses")
                                      .arg(escapedForDisplay(orphan.name.substr(0, 8))));
        repair.details << Tr::tr("Chroma never reads it again.");
        if (orphan.doubt.isEmpty())
            repair.steps.push_back(Step::setAside(orphan.name, orphan.stamp.value(), true));
        else
            repair.refuse(orphan.doubt);
        return repair;
    }

    const Inspection& m_inspection;
    FindingIndex m_findings{m_inspection};
    const Scan& m_scan;
    const Contents& m_contents;
    const Selection& m_selection;
    Plan& m_plan;
};

} // namespace

void ChromaRepairer::plan(const Inspection& inspection, const Selection& selection, Plan& plan) const
{
    Planner(inspection, selection, plan).run();
    requireClearWay(selection, plan);
    plan.startupTables = {"acquire_write"};
    if (const auto reason = whyReadOnly(inspection);
        !reason.isEmpty() && (!plan.repairs.empty() || inspection.countProblems() > 0))
        plan.blockers.push_back({Refusal::StoreReadOnly, reason});
}

} // namespace bindery::chroma
