#pragma once

#include "model/tables/TwoLevelModel.h"
#include "model/versions/Diff.h"

namespace bindery {

Tone toneOf(const Change& change);

/// One top row of a list of changes: a single change, those of one source, or all that have only a new id.
struct ChangeFold {
    /// Indexes into Diff::changes.
    std::vector<std::size_t> members;
    /// "" for a single change.
    QString title;
    /// What happened to its members, in a few words.
    QString summary;
};

struct ChangeFilter {
    /// Part of a title, an id, a source or a path, in any case.
    QString text;
    std::optional<Change::Kind> kind;

    /// The changes that pass, in the diff's order, which puts losses first. It reads them all, so a long list is not
    /// for the GUI thread.
    std::vector<ChangeFold> apply(const Diff& diff) const;
};

class ChangeModel final : public TwoLevelModel
{
public:
    using TwoLevelModel::TwoLevelModel;

    void setChanges(std::shared_ptr<const Diff> diff, std::vector<ChangeFold> folds);
    /// Null for an invalid index, and for a row that folds several. It lasts as long as the diff.
    const Change* changeAt(const QModelIndex& index) const;
    /// That of a row, or all that it folds.
    std::vector<const Change*> changesAt(const QModelIndex& index) const;
    /// The rows of these keys. A fold stands for its members if all of them are wanted.
    QModelIndexList find(const std::set<std::string>& keys) const;

private:
    /// For a fold, its first.
    const Change& at(Place place) const;
    bool isFold(Place place) const { return !place.child && childCount(place.top) > 0; }
    QStringList headers() const override;
    std::size_t topCount() const override { return m_folds.size(); }
    std::size_t childCount(std::size_t top) const override;
    QString text(Place place, int column) const override;
    Tone tone(Place place) const override { return toneOf(at(place)); }
    std::string key(Place place) const override;
    std::string path(Place place) const override { return key(place); }
    SortKey sortKey(Place place, int column) const override;

    std::shared_ptr<const Diff> m_diff;
    std::vector<ChangeFold> m_folds;
};

} // namespace bindery
