#include "model/records/GraphChecks.h"

#include "model/Tr.h"
#include "model/records/Codes.h"
#include "model/records/FacetFindings.h"

#include <QLocale>

#include <algorithm>
#include <random>

namespace bindery {
namespace {

Facet missedFacet()
{
    return {records::facets::missed, Tr::tr("Not found by its own vector")};
}

std::vector<std::size_t> itemsNotAmong(const StoredGraph& stored, const std::vector<bool>& isFound)
{
    std::vector<std::size_t> items;
    for (const auto& [item, slot] : stored.members) {
        if (!isFound[slot])
            items.push_back(item);
    }
    return items;
}

Finding findingAbout(const StoredGraph& stored, const FindingKind& kind, Severity severity, const QString& message,
                     std::size_t count)
{
    auto finding = stored.place;
    finding.kind = &kind;
    finding.severity = severity;
    finding.message = stored.place.message.arg(message);
    finding.remedy = Tr::tr("Rebuild the search graph. Every vector stays as it is.");
    finding.count = count;
    return finding;
}

} // namespace

void StoredGraph::walk(Inspection& inspection) const
{
    inspection.graphSearch = inspection.graphSearch.value_or(GraphSearchExtent());
    inspection.graphSearch->records += members.size();
    const auto items = itemsNotAmong(*this, graph.reachable());
    if (items.empty())
        return;
    auto message = Tr::tr("No path in the search graph leads to them, so no query returns them.");
    if (const auto loops = graph.countLinksToThemselves())
        message += ' ' + Tr::tr("The links of %n slot(s) loop back to the slot itself.", nullptr, plural(loops));
    reportItems(inspection, findingAbout(*this, records::kinds::unreachable, Severity::Warning, message, items.size()),
                {records::facets::unreachable, Tr::tr("Cut off from the search graph")}, items);
    for (const auto item : items)
        inspection.items[item].state = ItemState::Failed;
}

std::vector<Slot> StoredGraph::slotsToSearchFor(bool isDeep) const
{
    constexpr std::size_t mostSearchedInFull = 20'000;
    constexpr std::size_t sampleSize = 2000;
    std::vector<Slot> all(members.size());
    std::ranges::transform(members, all.begin(), &Member::slot);
    if (isDeep || all.size() <= mostSearchedInFull)
        return all;
    // The sample goes by the order of the records, so a rebuild is checked on the same ones.
    std::vector<Slot> sample(sampleSize);
    std::ranges::sample(all, sample.begin(), sampleSize, std::mt19937(1));
    return sample;
}

void StoredGraph::reportMissed(Inspection& inspection, std::span<const Slot> missed, std::size_t searched) const
{
    inspection.graphSearch.value().searched += searched;
    std::vector<bool> isFound(graph.nodes.size());
    const auto unreachable = inspection.facetBit(records::facets::unreachable);
    for (const auto& [item, slot] : members)
        isFound[slot] = (inspection.items[item].facets & unreachable) == 0;
    for (const auto slot : missed)
        isFound[slot] = false;
    const auto items = itemsNotAmong(*this, isFound);
    if (items.empty())
        return;
    auto message = Tr::tr("The search graph leads a query past them, even one for their own vector. Deletes and "
                          "updates do that over time.");
    if (const QLocale locale; searched < members.size())
        message +=
            ' '
            + Tr::tr("Only a sample of %1 of the %2 records was searched for, and %3 of those were missed. That "
                     "would make about %4 in all.")
                  .arg(locale.toString(qulonglong{searched}), locale.toString(qulonglong{members.size()}),
                       locale.toString(qulonglong{missed.size()}),
                       locale.toString(qulonglong{std::max(items.size(), missed.size() * members.size() / searched)}));
    reportItems(inspection, findingAbout(*this, records::kinds::missed, Severity::Info, message, items.size()),
                missedFacet(), items)
        .cause = searched < members.size() ? "sample" : "";
}

void addMissedStatistic(Inspection& inspection)
{
    if (inspection.facetBit(records::facets::missed) == 0)
        inspection.facets.push_back(missedFacet());
    const auto& extent = inspection.graphSearch.value();
    const auto& facet = *std::ranges::find(inspection.facets, records::facets::missed, &Facet::id);
    inspection.statistics.push_back({"searchedFor", Tr::tr("Searched for by their own vector"), extent.searched});
    inspection.statistics.push_back(
        {.id = "missed",
         .label = extent.searched < extent.records ? Tr::tr("Missed, in a sample") : Tr::tr("Missed by search"),
         .value = facet.count,
         .facet = facet.id});
}

} // namespace bindery
