#include "model/Tr.h"
#include "model/formats/agentmemory/Checks.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/records/RecordFormat.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

/// Returns how many rows have it.
template <typename Predicate>
std::size_t addFacet(Inspection& inspection, std::vector<Row>& rows, Facet facet, const Predicate& has)
{
    inspection.facets.push_back(std::move(facet));
    for (auto& row : rows) {
        if (row.item.state == ItemState::Ok && has(row))
            inspection.mark(row.item, inspection.facets.size() - 1);
    }
    return inspection.facets.back().count;
}

void reportFacet(const Checking& checking, const FindingKind& kind, const QString& message)
{
    const auto& facet = checking.inspection.facets.back();
    if (facet.count == 0)
        return;
    auto& finding = checking.report(kind, Severity::Info, {}, message);
    finding.facet = facet.id;
    finding.count = facet.count;
}

/// Adds the facets of the rows that an index holds, and of those that it should hold and does not.
std::size_t addIndexFacets(Inspection& inspection, std::vector<Row>& rows, const Index& index, Facet held,
                           Facet lacking)
{
    const auto heldBit = 1U << inspection.facets.size();
    addFacet(inspection, rows, std::move(held), [&](const Row& row) { return index.content->holds(row.item.id); });
    return addFacet(inspection, rows, std::move(lacking),
                    [&](const Row& row) { return row.isIndexable && (row.item.facets & heldBit) == 0; });
}

void addFacets(const Checking& checking, UserData& data)
{
    auto& inspection = checking.inspection;
    auto& rows = data.rows;
    if (const auto& index = checking.scan.index(IndexKind::Bm25); index.listsDocuments()) {
        const auto count = addIndexFacets(inspection, rows, index, {"in-bm25", Tr::tr("In BM25"), 0, Tr::tr("BM25")},
                                          {"not-in-bm25", Tr::tr("Not in BM25")});
        reportFacet(checking, kinds::unindexed,
                    Tr::tr("Keyword search does not find %n row(s). agentmemory saves its index only now and then, so "
                           "that is common.",
                           nullptr, plural(count)));
    }
    if (const auto& index = checking.scan.index(IndexKind::Vectors); index.listsDocuments()) {
        const auto count =
            addIndexFacets(inspection, rows, index, {"has-vector", Tr::tr("With a vector"), 0, Tr::tr("Vector")},
                           {"no-vector", Tr::tr("Without a vector")});
        reportFacet(
            checking, kinds::noVector,
            Tr::tr(
                "Search by meaning does not find %n row(s). That is common after a crash or a failed embedding call.",
                nullptr, plural(count)));
    }
    if (data.sessions.areKnown) {
        const auto count = addFacet(inspection, rows, {"no-session", Tr::tr("Without a session")},
                                    [](const Row& row) { return row.lacksSession; });
        reportFacet(checking, kinds::noSession,
                    Tr::tr("The session of %n observation(s) is not listed, so a rebuild would not index them.",
                           nullptr, plural(count)));
    }
    addFacet(inspection, rows, {"uncompressed", Tr::tr("Not yet compressed")},
             [](const Row& row) { return row.isUncompressed; });
}

/// The rows in all scopes that `counts`, unless one of them could not be read.
template <typename Predicate>
std::optional<std::uint64_t> countRows(const Listing& listing, const UserData& data, const Predicate& counts)
{
    std::uint64_t total = 0;
    for (std::size_t at = 0; at < listing.files.size(); ++at) {
        if (!counts(listing.files[at].scope))
            continue;
        const auto& count = data.rowCounts[at];
        if (!count)
            return std::nullopt;
        total += *count;
    }
    return total;
}

void addStatistics(const Checking& checking, const UserData& data)
{
    const auto& listing = checking.scan.listing;
    auto& statistics = checking.inspection.statistics;
    statistics = {
        {"memories", Tr::tr("Memories"),
         countRows(listing, data, [](std::string_view scope) { return scope == scopes::memories; })},
        {"observations", Tr::tr("Observations"),
         countRows(listing, data,
                   [](std::string_view scope) { return scope.starts_with(scopes::observationsPrefix); })},
        {"sessions", Tr::tr("Sessions"),
         countRows(listing, data, [](std::string_view scope) { return scope == scopes::sessions; })},
    };
    const auto* rootFile = checking.scan.rootFile();
    for (const auto& index : checking.scan.indexes) {
        const bool isBm25 = index.kind == IndexKind::Bm25;
        if (index.layout == Index::Layout::None || index.isRetired())
            continue;
        statistics.push_back(
            {isBm25 ? "bm25Documents" : "vectors", isBm25 ? Tr::tr("Documents in BM25") : Tr::tr("Vectors"),
             index.listsDocuments() ? std::optional(index.content->documents.size()) : std::nullopt, rootFile->name});
    }
}

void addExtraDocuments(const Checking& checking, const Sessions& sessions)
{
    const auto& listing = checking.scan.listing;
    auto& extraDocuments = checking.inspection.extraDocuments;
    for (const auto& [id, label] : sessions.labels)
        extraDocuments.push_back({rowKey(*listing.find(scopes::sessions), id), excerpt(label), Tr::tr("Sessions")});
    std::ranges::stable_sort(extraDocuments, std::less(), &ExtraDocument::title);
    for (const auto& file : listing.files) {
        if (!holdsItems(file.scope) && !parseShardScope(file.scope))
            extraDocuments.push_back({file.name, excerpt(file.scope), Tr::tr("Other scopes")});
    }
    extraDocuments.push_back(collectionDocument({}));
}

/// Only what search by meaning can return is judged. The items must be in the order of the rows.
void checkContent(const Checking& checking, const std::vector<Row>& rows)
{
    const auto& index = checking.scan.index(IndexKind::Vectors);
    if (!index.listsDocuments())
        return;
    const auto& documents = index.content->documents;
    ContentChecks checks;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const auto& item = checking.inspection.items[place];
        const auto found = std::ranges::lower_bound(documents, item.id, std::less(), &IndexedDocument::id);
        if (item.state != ItemState::Ok || found == documents.end() || found->id != item.id)
            continue;
        const ChunkTraits traits{rows[place].text, found->vector};
        // An id starts with the time at which its row was made.
        checks.add({.item = place, .age = found - documents.begin(), .fields = rows[place].fields}, {&traits, 1});
    }
    checks.report(checking.inspection, {}, {});
}

} // namespace

void checkRows(const Checking& checking, UserData& data)
{
    auto& inspection = checking.inspection;
    if (!checking.progress.cancelled()) {
        addFacets(checking, data);
        addStatistics(checking, data);
    }
    addExtraDocuments(checking, data.sessions);
    inspection.listsByKey = true;
    inspection.items.reserve(data.rows.size());
    for (auto& row : data.rows) {
        const auto& key = row.item.key;
        if (row.isMalformed) {
            auto& finding = checking.report(
                kinds::malformedRow, Severity::Warning, key.substr(0, key.find('/')),
                Tr::tr("The row “%1” is not a JSON object, so agentmemory cannot use it.").arg(excerpt(row.item.id)),
                Tr::tr("Delete it through agentmemory."));
            finding.subject = row.item.id;
            finding.key = key;
        }
        inspection.items.push_back(std::move(row.item));
    }
    if (!checking.progress.cancelled())
        checkContent(checking, data.rows);
}

} // namespace bindery::agentmemory
