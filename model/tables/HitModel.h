#pragma once

#include "model/tables/TwoLevelModel.h"
#include "model/versions/Search.h"

namespace bindery {

/// The hits of a search, best first.
class HitModel final : public TwoLevelModel
{
public:
    using TwoLevelModel::TwoLevelModel;

    /// The inspection, which may be null if there are no hits, says which of them fail to parse.
    void setHits(std::vector<SearchHit> hits, std::shared_ptr<const Inspection> inspection);
    const SearchHit& hitAt(const QModelIndex& index) const { return m_hits.at(placeOf(index).top); }

private:
    QStringList headers() const override;
    std::size_t topCount() const override { return m_hits.size(); }
    std::size_t childCount(std::size_t /*top*/) const override { return 0; }
    QString text(Place place, int column) const override;
    Tone tone(Place place) const override;
    std::string key(Place place) const override { return m_hits[place.top].key; }
    std::string path(Place place) const override { return key(place); }

    std::vector<SearchHit> m_hits;
    std::shared_ptr<const Inspection> m_inspection;
};

} // namespace bindery
