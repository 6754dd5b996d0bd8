#include "model/tables/FindingModel.h"

#include "model/Tr.h"
#include "model/store/Labels.h"

#include <algorithm>

namespace bindery {

void FindingModel::setInspection(std::shared_ptr<const Inspection> inspection, bool showsIgnored)
{
    replaceRows([&] {
        m_inspection = std::move(inspection);
        m_groups = m_inspection ? groupFindings(m_inspection->findings) : std::vector<FindingGroup>();
        if (m_inspection && showsIgnored)
            std::ranges::move(groupFindings(m_inspection->findings, true), std::back_inserter(m_groups));
    });
}

std::vector<const Finding*> FindingModel::findingsAt(const QModelIndex& index) const
{
    const auto place = placeOf(index);
    if (place.child)
        return {&at(place)};
    std::vector<const Finding*> all;
    for (const auto& row : m_groups[place.top].rows)
        all.push_back(&m_inspection->findings[row.first]);
    return all;
}

Tone FindingModel::tone(Place place) const
{
    if (place.child)
        return Tone::Plain;
    return at(place).isIgnored ? Tone::Unknown : toneOf(m_groups[place.top].severity);
}

const Finding& FindingModel::at(Place place) const
{
    return m_inspection->findings[rowAt(place).first];
}

const Finding* FindingModel::findingAt(const QModelIndex& index) const
{
    return index.isValid() ? &at(placeOf(index)) : nullptr;
}

QModelIndex FindingModel::find(const FindingKind* kind, const std::string& identity) const
{
    const auto group = std::ranges::find(m_groups, kind, &FindingGroup::kind);
    if (group == m_groups.end())
        return {};
    const auto top = static_cast<std::size_t>(group - m_groups.begin());
    for (std::size_t child = 0; !identity.empty() && child < group->rows.size(); ++child) {
        if (const auto& finding = at({top, child}); identity.contains(finding.path) && finding.identity() == identity)
            return indexOf({top, child});
    }
    const auto heading = indexOf({top});
    return heading.isValid() ? index(0, 0, heading) : heading;
}

QStringList FindingModel::headers() const
{
    return {Tr::tr("Finding"), Tr::tr("Where"), Tr::tr("Repair")};
}

QString FindingModel::text(Place place, int column) const
{
    if (!place.child) {
        const auto& group = m_groups[place.top];
        const auto label = at(place).isIgnored ? Tr::tr("Dismissed") : labelOf(group.severity);
        return column == 0 ? Tr::tr("%1: %2").arg(label, group.summary()) : QString();
    }
    const auto& finding = at(place);
    if (column == 0)
        return finding.recurrence.isEmpty() ? finding.message : Tr::tr("Came back: %1").arg(finding.message);
    return column == 1 ? rowAt(place).place(m_inspection->findings) : labelOf(finding.repair);
}

SortKey FindingModel::sortKey(Place place, int column) const
{
    const auto& finding = at(place);
    if (column == 2)
        return {{}, static_cast<int>(finding.repair)};
    if (!place.child && column == 0)
        return {{}, -static_cast<int>(m_groups[place.top].severity)};
    return {column == 0 ? finding.message : finding.place()};
}

} // namespace bindery
