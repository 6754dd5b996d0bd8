#pragma once

#include "model/tables/TwoLevelModel.h"
#include "model/versions/Diff.h"

namespace bindery {

Tone toneOf(const Change& change);

struct ChangeFilter {
    /// Part of a title, an id or a path, in any case.
    QString text;
    std::optional<Change::Kind> kind;

    /// The indexes of the changes that pass. It reads them all, so a long list is not for the GUI thread.
    std::vector<std::size_t> apply(const Diff& diff) const;
};

/// Some of the changes of a diff, in its order, which puts losses first. The records that have only a new id are the
/// children of one last row.
class ChangeModel final : public TwoLevelModel
{
public:
    using TwoLevelModel::TwoLevelModel;

    void setChanges(std::shared_ptr<const Diff> diff, std::vector<std::size_t> listed);
    /// Null for an invalid index, and for the row of new ids. It lasts as long as the diff.
    const Change* changeAt(const QModelIndex& index) const;
    QModelIndex find(std::string_view key) const;

private:
    /// Null for the row of new ids.
    const Change* at(Place place) const;
    QStringList headers() const override;
    std::size_t topCount() const override { return m_unfolded + (m_unfolded < m_listed.size() ? 1 : 0); }
    std::size_t childCount(std::size_t top) const override { return top < m_unfolded ? 0 : m_listed.size() - top; }
    QString text(Place place, int column) const override;
    Tone tone(Place place) const override;
    std::string key(Place place) const override;
    std::string path(Place place) const override { return key(place); }
    SortKey sortKey(Place place, int column) const override;

    std::shared_ptr<const Diff> m_diff;
    std::vector<std::size_t> m_listed;
    /// How many of those come before the first that has only a new id.
    std::size_t m_unfolded = 0;
};

} // namespace bindery
