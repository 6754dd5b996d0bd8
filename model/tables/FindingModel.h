#pragma once

#include "model/tables/TwoLevelModel.h"

namespace bindery {

/// An inspection's findings, grouped by kind, the most severe first.
class FindingModel final : public TwoLevelModel
{
public:
    using TwoLevelModel::TwoLevelModel;

    /// With `showsIgnored`, the groups of those come last.
    void setInspection(std::shared_ptr<const Inspection> inspection, bool showsIgnored = false);
    /// The first finding of a row, or of each row of a group.
    std::vector<const Finding*> findingsAt(const QModelIndex& index) const;
    /// For a group, its first finding. Null for an invalid index.
    const Finding* findingAt(const QModelIndex& index) const;
    /// The first listed finding of this kind, or the one with this identity if there is one.
    QModelIndex find(const FindingKind* kind, const std::string& identity = {}) const;

private:
    const FindingGroup::Row& rowAt(Place place) const { return m_groups[place.top].rows[place.child.value_or(0)]; }
    const Finding& at(Place place) const;
    QStringList headers() const override;
    std::size_t topCount() const override { return m_groups.size(); }
    std::size_t childCount(std::size_t top) const override { return m_groups[top].rows.size(); }
    QString text(Place place, int column) const override;
    Tone tone(Place place) const override;
    std::string key(Place place) const override { return place.child ? at(place).identity() : ""; }
    std::string path(Place place) const override { return at(place).path; }
    SortKey sortKey(Place place, int column) const override;

    std::shared_ptr<const Inspection> m_inspection;
    std::vector<FindingGroup> m_groups;
};

} // namespace bindery
