#include "model/tables/HitModel.h"

#include "model/Tr.h"

namespace bindery {

void HitModel::setHits(std::vector<SearchHit> hits, std::shared_ptr<const Inspection> inspection)
{
    replaceRows([&] {
        m_hits = std::move(hits);
        m_inspection = std::move(inspection);
    });
}

QStringList HitModel::headers() const
{
    return {Tr::tr("Result")};
}

QString HitModel::text(Place place, int /*column*/) const
{
    const auto& hit = m_hits[place.top];
    return Tr::tr("%1: %2").arg(excerpt(hit.title, 200), escapedForDisplay(hit.snippet));
}

Tone HitModel::tone(Place place) const
{
    const auto* item = m_inspection->findItem(m_hits[place.top].key);
    return item == nullptr ? Tone::Unknown : toneOf(item->state);
}

} // namespace bindery
