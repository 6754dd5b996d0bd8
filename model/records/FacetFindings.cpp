#include "model/records/FacetFindings.h"

#include "model/Tr.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace bindery {
namespace {

/// The sources with the most of these items, or "" if none of them names one.
QString sourcesSentence(const Inspection& inspection, std::span<const std::size_t> items)
{
    constexpr std::size_t mostNamed = 5;
    std::map<std::string_view, std::size_t> counts;
    for (const auto item : items)
        ++counts[inspection.items[item].source];
    counts.erase("");
    std::vector<std::pair<std::string_view, std::size_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& source) { return source.second; });
    QStringList names;
    for (const auto& [source, count] : ranked | std::views::take(mostNamed))
        names << Tr::tr("%1 (%2)").arg(excerpt(source, 120), QString::number(count));
    if (ranked.size() > mostNamed)
        names << Tr::tr("and %n more", nullptr, plural(ranked.size() - mostNamed));
    return names.isEmpty() ? QString() : ' ' + Tr::tr("Sources: %1.").arg(names.join(Tr::tr(", ")));
}

} // namespace

Finding& reportItems(Inspection& inspection, Finding finding, const Facet& facet, std::span<const std::size_t> items)
{
    constexpr std::size_t mostListed = 1000;
    if (inspection.facetBit(facet.id) == 0)
        inspection.facets.push_back(facet);
    for (const auto item : items) {
        inspection.mark(inspection.items[item], facet.id);
        if (finding.items.size() < mostListed)
            finding.items.push_back(inspection.items[item].id);
    }
    finding.facet = facet.id;
    finding.message += sourcesSentence(inspection, items);
    return inspection.findings.emplace_back(std::move(finding));
}

} // namespace bindery
