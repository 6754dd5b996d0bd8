#include "model/store/Inspection.h"

#include <algorithm>

namespace bindery {

Verdict Inspection::verdict() const
{
    if (unreadable)
        return overallVerdict == Verdict::Absent ? Verdict::Absent : Verdict::Unreadable;
    const bool hasOnlyNotes = std::ranges::count(findings, Severity::Info, &Finding::severity) == std::ssize(findings);
    return overallVerdict.value_or(hasOnlyNotes ? Verdict::Healthy : Verdict::Damaged);
}

std::size_t Inspection::countItems(ItemState state) const
{
    return static_cast<std::size_t>(std::ranges::count(items, state, &Item::state));
}

std::size_t Inspection::countProblems() const
{
    return static_cast<std::size_t>(std::ranges::count_if(
        findings, [](const Finding& finding) { return finding.severity != Severity::Info && !finding.isIgnored; }));
}

std::size_t Inspection::countIgnored() const
{
    return static_cast<std::size_t>(std::ranges::count_if(findings, &Finding::isIgnored));
}

const Item* Inspection::findItem(std::string_view key) const
{
    const auto found = std::ranges::lower_bound(items, key, std::less(), &Item::key);
    return found != items.end() && found->key == key ? &*found : nullptr;
}

std::uint32_t Inspection::facetBit(std::string_view id) const
{
    const auto found = std::ranges::find(facets, id, &Facet::id);
    return found == facets.end() ? 0 : 1U << static_cast<unsigned>(found - facets.begin());
}

void Inspection::mark(Item& item, std::size_t facet)
{
    item.facets |= 1U << facet;
    ++facets.at(facet).count;
}

void Inspection::mark(Item& item, std::string_view facet)
{
    mark(item, static_cast<std::size_t>(std::ranges::find(facets, facet, &Facet::id) - facets.begin()));
}

} // namespace bindery
