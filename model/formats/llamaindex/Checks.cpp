#include "model/Tr.h"
#include "model/formats/llamaindex/Codes.h"
#include "model/formats/llamaindex/Scan.h"
#include "model/io/Uuid.h"
#include "model/records/RecordFormat.h"

#include <algorithm>
#include <unordered_set>

namespace bindery::llamaindex {
namespace {

using Rows = std::vector<std::size_t>;

struct Checking {
    Scan& scan;
    Inspection& inspection;

    Rows rowsWhere(const std::function<bool(const Node&)>& isHit) const
    {
        Rows rows;
        for (std::size_t row = 0; row < scan.size(); ++row) {
            if (isHit(scan.nodes[row]))
                rows.push_back(row);
        }
        return rows;
    }

    void setState(const Rows& rows, ItemState state) const
    {
        for (const auto row : rows)
            inspection.items[scan.itemAt(row)].state = state;
    }

    /// Unless it is a note, the nodes fail.
    void report(const Finding& finding, const Facet& facet, const Rows& rows) const
    {
        if (!rows.empty())
            scan.reportRows(inspection, finding, facet, rows);
        if (finding.severity != Severity::Info)
            setState(rows, ItemState::Failed);
    }

    void reportDamage(const FindingKind& kind, const MapFile& file, const QString& survivors) const
    {
        if (!file.damage)
            return;
        inspection.overallVerdict = Verdict::Corrupt;
        inspection.findings.emplace_back(
            &kind, Severity::Error, file.path, Position(),
            (Tr::tr("%1, so LlamaIndex cannot load the store.").arg(*file.damage) + ' ' + survivors).trimmed(),
            Tr::tr("Restore a checkpoint or a backup, or keep what is whole."));
    }
};

void checkFiles(const Checking& checking)
{
    const auto& scan = checking.scan;
    const auto vectors = scan.faiss ? scan.faiss->slots.size() : scan.vectorMap().entries.size();
    checking.reportDamage(kinds::damagedDocstore, scan.docstore,
                          Tr::tr("%n node(s) are whole.", nullptr, plural(scan.docstore[maps::nodes].entries.size())));
    checking.reportDamage(kinds::damagedVectors, scan.vectors,
                          Tr::tr("%n vector(s) are whole.", nullptr, plural(vectors)));
    checking.reportDamage(kinds::damagedIndexes, scan.indexFile, {});
    for (const auto& graph : scan.graphs)
        checking.reportDamage(kinds::damagedGraph, graph, {});
    const auto leaveOut = [&](const MapFile& file, const std::string& subject, const QString& message) {
        checking.inspection.findings.push_back({.kind = &kinds::unmeasured,
                                                .severity = Severity::Info,
                                                .path = file.path,
                                                .message = message,
                                                .subject = subject});
    };
    for (const auto& index : scan.indexes) {
        if (index.kind == Index::Kind::Other)
            leaveOut(
                scan.indexFile, index.id,
                Tr::tr("Bindery does not read an index of the kind “%1”, so it cannot tell which nodes that finds.")
                    .arg(excerpt(index.type)));
    }
    if (scan.faiss && !scan.faiss->isKnown)
        leaveOut(scan.vectors, {},
                 Tr::tr("Bindery does not read an index of the kind “%1”, so it only counted the vectors.")
                     .arg(excerpt(scan.faiss->tag)));
    const auto unchecked =
        checking.rowsWhere([&](const Node& node) { return node.vectorIndex && !scan.hasVectorFile(); });
    if (!unchecked.empty())
        leaveOut(scan.vectors, {},
                 Tr::tr("The vectors of %n node(s) are not in this folder. They are lost, unless the program keeps "
                        "them in a database.",
                        nullptr, plural(unchecked.size())));
    checking.setState(unchecked, ItemState::Unmeasured);
    checking.inspection.statistics = {{"vectors", Tr::tr("Vectors"),
                                       scan.hasVectorFile() ? std::optional(vectors) : std::nullopt,
                                       std::string(wholeStoreKey), true}};
}

Result<> checkMissingVectors(const Checking& checking)
{
    const auto& scan = checking.scan;
    Rows missing;
    Rows awaiting;
    for (const auto row : checking.rowsWhere(
             [](const Node& node) { return node.vectorIndex && node.stored != nullptr && !node.hasVector(); })) {
        const auto hash = scan.docstore.valueOf(scan.docstore[maps::hashes].find(scan.nodes[row].source));
        BINDERY_TRY(hash);
        (textIn(*hash, "doc_hash") == refreshHash ? awaiting : missing).push_back(row);
    }
    if (scan.vectors.damage) {
        checking.setState(missing, ItemState::Failed);
        checking.setState(awaiting, ItemState::Failed);
        return {};
    }
    checking.report({&kinds::missingVectors,
                     Severity::Error,
                     scan.vectors.path,
                     {},
                     Tr::tr("An index lists them and no search finds them, while a refresh takes their sources for "
                            "done. A save was stopped "
                            "before its last file, or delete_nodes() removed only their vectors."),
                     Tr::tr("Have the next refresh embed their sources again, or remove the records.")},
                    {.id = facets::noVector, .label = Tr::tr("Without a vector")}, missing);
    checking.report({&kinds::awaitingRefresh,
                     Severity::Warning,
                     scan.vectors.path,
                     {},
                     Tr::tr("Their sources are marked to be embedded again. Until then no search finds them."),
                     Tr::tr("Let the application call refresh_ref_docs() and save.")},
                    {.id = "awaiting-refresh", .label = Tr::tr("Waits for a refresh")}, awaiting);
    return {};
}

/// Indexes that share a file may come from different models, and each searches only its own vectors.
void checkDimensions(const Checking& checking, std::span<const std::uint32_t> dimensions)
{
    const auto& scan = checking.scan;
    auto rows = checking.rowsWhere(
        [](const Node& node) { return node.vectorIndex && node.vector != nullptr && node.stored != nullptr; });
    std::map<std::uint32_t, std::map<std::uint32_t, std::size_t>> counts;
    std::map<std::uint32_t, std::uint32_t> usual;
    for (const auto row : rows) {
        auto& ofIndex = counts[scan.groupAt(row)];
        auto& commonest = usual[scan.groupAt(row)];
        if (dimensions[row] > 0 && ++ofIndex[dimensions[row]] > ofIndex[commonest])
            commonest = dimensions[row];
    }
    std::erase_if(rows,
                  [&](std::size_t row) { return dimensions[row] > 0 && dimensions[row] == usual[scan.groupAt(row)]; });
    if (!rows.empty())
        checking.report({&kinds::otherDimensions,
                         Severity::Error,
                         scan.vectors.path,
                         {},
                         Tr::tr("The first has %1 dimensions, and most have %2. They come from another model, and make "
                                "every search fail.")
                             .arg(dimensions[rows.front()])
                             .arg(usual[scan.groupAt(rows.front())]),
                         Tr::tr("Have the next refresh embed their sources again, or remove the records.")},
                        {.id = facets::otherDimensions, .label = Tr::tr("Has other dimensions")}, rows);
    if (scan.faiss || usual.size() == 1)
        checking.inspection.statistics.push_back({"dimensions", Tr::tr("Dimensions"),
                                                  scan.faiss ? scan.faiss->dimensions : usual.begin()->second,
                                                  std::string(wholeStoreKey)});
}

void checkStrays(const Checking& checking)
{
    auto& scan = checking.scan;
    std::unordered_set<std::string_view> listed;
    for (const auto& index : scan.indexes) {
        for (const auto& entry : index.listed)
            listed.insert(entry.vector);
    }
    for (const auto& entry : scan.vectorMap().entries)
        scan.strays.push_back(entry.id);
    for (const auto& slot : scan.faiss ? std::span(scan.faiss->slots) : std::span<FaissIndex::Slot>())
        scan.strays.push_back(std::to_string(slot.label));
    std::erase_if(scan.strays, [&](const std::string& id) { return listed.contains(id); });
    if (!scan.strays.empty())
        checking.inspection.findings.push_back(
            {.kind = &kinds::strayVectors,
             .path = scan.vectors.path,
             .message = Tr::tr(
                 "A save was stopped after a delete. With some retrievers, a search that meets one of them fails."),
             .remedy = Tr::tr("Remove those vectors."),
             .count = scan.strays.size()});
}

/// A retriever can go on from a listed node to its parents, and to what an index node stands for.
void checkUnlistedSources(const Checking& checking)
{
    const auto& scan = checking.scan;
    std::unordered_map<std::string_view, const Node*> unreached;
    std::vector<const Node*> pending;
    for (const auto& node : scan.nodes) {
        if (node.indexes.empty())
            unreached.emplace(node.id, &node);
        else if (node.stored != nullptr)
            pending.push_back(&node);
    }
    std::unordered_set<std::string_view> reachedSources;
    const auto reach = [&](std::string_view id) {
        if (const auto node = unreached.extract(id))
            pending.push_back(node.mapped());
    };
    while (!pending.empty()) {
        const auto* node = pending.back();
        pending.pop_back();
        reachedSources.insert(node->source);
        reach(node->source);
        std::ranges::for_each(node->leadsTo, reach);
    }
    reachedSources.erase("");
    checking.report({&kinds::unlistedSources,
                     Severity::Info,
                     scan.docstore.path,
                     {},
                     Tr::tr("No search finds their sources, and a refresh skips those. delete_ref_doc() leaves such "
                            "nodes, and so does a save that "
                            "was stopped after its first file."),
                     Tr::tr("Remove them. The next refresh then adds each source that the application still has.")},
                    {.id = facets::unlisted, .label = Tr::tr("In no index")}, checking.rowsWhere([&](const Node& node) {
                        return unreached.contains(node.id) && !node.isDocument && !reachedSources.contains(node.source);
                    }));
}

/// An index whose id a program chose is there on purpose, as are indexes that share their nodes.
void checkIndexes(const Checking& checking)
{
    auto& scan = checking.scan;
    std::vector<std::set<std::string_view>> sources(scan.indexes.size());
    std::set<std::uint32_t> sharing;
    for (std::size_t row = 0; row < scan.size(); ++row) {
        const auto& node = scan.nodes[row];
        for (const auto place : node.indexes) {
            sources[place].insert(checking.inspection.items[scan.itemAt(row)].source);
            if (scan.indexes[place].kind == Index::Kind::Vectors && place != node.vectorIndex)
                sharing.insert({place, *node.vectorIndex});
        }
    }
    std::map<std::set<std::string_view>, std::vector<std::size_t>> bySources;
    for (std::uint32_t place = 0; const auto& index : scan.indexes) {
        if (index.kind == Index::Kind::Vectors && isUuid(index.id) && !sources[place].empty()
            && !sources[place].contains("") && !sharing.contains(place))
            bySources[sources[place]].push_back(place);
        ++place;
    }
    std::size_t repeated = 0;
    for (const auto& [shared, places] : bySources) {
        repeated += places.size() - 1;
        if (places.size() > 1)
            scan.repeatedIndexes.push_back(places);
    }
    if (repeated > 0)
        checking.inspection.findings.push_back(
            {.kind = &kinds::repeatedIndex,
             .severity = Severity::Error,
             .path = scan.indexFile.path,
             .message = Tr::tr("The same sources were indexed into this folder again. LlamaIndex then loads none of "
                               "the indexes without its id."),
             .remedy = Tr::tr("Keep one of them."),
             .count = repeated});
    else if (scan.indexes.size() > 1)
        checking.inspection.findings.push_back(
            {.kind = &kinds::severalIndexes,
             .severity = Severity::Info,
             .path = scan.indexFile.path,
             .message = Tr::tr("A program must give the id of the one that it loads."),
             .count = scan.indexes.size()});
}

void describe(const Scan& scan, Inspection& inspection)
{
    const auto add = [&](const MapFile& file, StoragePart::Kind kind, const QString& label) {
        if (file.file)
            inspection.storage.push_back({kind, label, 1, file.file->size()});
    };
    add(scan.docstore, StoragePart::Kind::UserData, Tr::tr("Documents and text"));
    add(scan.vectors, StoragePart::Kind::Index, Tr::tr("Embeddings"));
    add(scan.indexFile, StoragePart::Kind::Index, Tr::tr("List of indexes"));
    for (const auto& graph : scan.graphs)
        add(graph, StoragePart::Kind::Index, escapedForDisplay(graph.path));
    inspection.extraDocuments.front().hasUnreadIndex =
        scan.hasOtherIndex() || (scan.faiss && scan.faiss->isApproximate);
}

} // namespace

Result<> Scan::inspect(Inspection& inspection, Progress& progress)
{
    const auto dimensions = list(inspection, docstore.path, progress);
    BINDERY_TRY(dimensions);
    const Checking checking{*this, inspection};
    describe(*this, inspection);
    checkFiles(checking);
    if (docstore.damage)
        return {};
    checking.report({&kinds::lostNodes,
                     Severity::Error,
                     indexFile.path,
                     {},
                     Tr::tr("They were deleted from the docstore alone. A search that meets one of them fails."),
                     Tr::tr("Remove their vectors, or restore them from a checkpoint.")},
                    {.id = "no-text", .label = Tr::tr("Text is gone")}, checking.rowsWhere([](const Node& node) {
                        return node.stored == nullptr && !node.indexes.empty();
                    }));
    if (hasVectorFile())
        BINDERY_TRY(checkMissingVectors(checking));
    checkDimensions(checking, *dimensions);
    if (!indexFile.damage)
        checkIndexes(checking);
    // Any node or vector may be that of an index which was not read. A database that keeps the texts lists none here.
    if (!indexFile.damage && !hasOtherIndex() && hasVectorFile()) {
        checkUnlistedSources(checking);
        if (!vectors.damage)
            checkStrays(checking);
    }
    return checkSources(*this, inspection, progress);
}

void Scan::addFacts(Document& collection) const
{
    collection.fields.push_back({Tr::tr("Written by"), isTypeScript() ? "LlamaIndex.TS" : "LlamaIndex"});
    if (faiss && faiss->count)
        collection.fields.push_back({Tr::tr("Kind of index"), "FAISS " + excerpt(faiss->tag)});
    for (const auto& index : indexes)
        collection.fields.push_back(
            {Tr::tr("Index %1").arg(excerpt(index.id)),
             index.kind == Index::Kind::Other
                 ? excerpt(index.type)
                 : Tr::tr("%1, with %n node(s)", nullptr, plural(index.listed.size())).arg(excerpt(index.type))});
}

} // namespace bindery::llamaindex
