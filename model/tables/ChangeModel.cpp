#include "model/tables/ChangeModel.h"

#include "model/Tr.h"

#include <algorithm>

namespace bindery {
namespace {

void describe(ChangeFold& fold, const Diff& diff)
{
    std::map<Change::Kind, std::size_t> counts;
    for (const auto member : fold.members)
        ++counts[diff.changes[member].kind];
    QStringList parts;
    for (const auto& [kind, count] : counts)
        parts << Tr::tr("%1: %2").arg(labelOf(kind)).arg(count);
    fold.title = excerpt(diff.changes[fold.members.front()].source, 200);
    fold.summary =
        counts.size() == 1 ? Tr::tr("%Ln record(s)", nullptr, plural(fold.members.size())) : parts.join(Tr::tr(", "));
}

} // namespace

Tone toneOf(const Change& change)
{
    switch (change.kind) {
    case Change::Kind::Removed:
    case Change::Kind::Broken:
        return Tone::Bad;
    case Change::Kind::Unreadable:
        return Tone::Unknown;
    case Change::Kind::Added:
        return Tone::Good;
    case Change::Kind::Changed:
    case Change::Kind::Renamed:
        break;
    }
    return change.isLoss() ? Tone::Warning : Tone::Note;
}

std::vector<ChangeFold> ChangeFilter::apply(const Diff& diff) const
{
    const auto wanted = text.trimmed();
    const auto matches = [&](const std::string& name) {
        return fromUtf8Lossy(name).contains(wanted, Qt::CaseInsensitive);
    };
    std::vector<ChangeFold> folds;
    ChangeFold newIds;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> foldOfSource;
    for (std::size_t index = 0; index < diff.changes.size(); ++index) {
        const auto& change = diff.changes[index];
        if (kind.value_or(change.kind) != change.kind
            || !(wanted.isEmpty() || matches(change.title) || matches(change.id) || matches(change.entry().key)
                 || matches(change.source)))
            continue;
        if (change.hasOnlyNewId) {
            newIds.members.push_back(index);
            continue;
        }
        const auto place =
            change.source.empty()
                ? folds.size()
                : foldOfSource.try_emplace({change.collection, change.source}, folds.size()).first->second;
        (place == folds.size() ? folds.emplace_back() : folds[place]).members.push_back(index);
    }
    for (auto& fold : folds) {
        if (fold.members.size() > 1)
            describe(fold, diff);
    }
    if (!newIds.members.empty()) {
        newIds.title = newIdsSentence(newIds.members.size());
        folds.push_back(std::move(newIds));
    }
    return folds;
}

void ChangeModel::setChanges(std::shared_ptr<const Diff> diff, std::vector<ChangeFold> folds)
{
    replaceRows([&] {
        m_diff = std::move(diff);
        m_folds = std::move(folds);
    });
}

std::size_t ChangeModel::childCount(std::size_t top) const
{
    return m_folds[top].title.isEmpty() ? 0 : m_folds[top].members.size();
}

const Change& ChangeModel::at(Place place) const
{
    return m_diff->changes[m_folds[place.top].members[place.child.value_or(0)]];
}

const Change* ChangeModel::changeAt(const QModelIndex& index) const
{
    return index.isValid() && !isFold(placeOf(index)) ? &at(placeOf(index)) : nullptr;
}

std::vector<const Change*> ChangeModel::changesAt(const QModelIndex& index) const
{
    if (const auto* change = changeAt(index); change != nullptr || !index.isValid())
        return change != nullptr ? std::vector{change} : std::vector<const Change*>();
    std::vector<const Change*> changes;
    for (const auto member : m_folds[topOf(index)].members)
        changes.push_back(&m_diff->changes[member]);
    return changes;
}

QModelIndexList ChangeModel::find(const std::set<std::string>& keys) const
{
    QModelIndexList rows;
    for (std::size_t top = 0; top < m_folds.size() && !keys.empty(); ++top) {
        std::vector<std::size_t> wanted;
        for (std::size_t child = 0; child < m_folds[top].members.size(); ++child) {
            if (keys.contains(at({top, child}).entry().key))
                wanted.push_back(child);
        }
        if (wanted.size() == m_folds[top].members.size() && (wanted.size() > 1 || !isFold({top})))
            rows << indexOf({top});
        else
            std::ranges::transform(wanted, std::back_inserter(rows), [&](auto child) { return indexOf({top, child}); });
    }
    return rows;
}

QStringList ChangeModel::headers() const
{
    return {Tr::tr("Change"), Tr::tr("Name"), Tr::tr("Details")};
}

QString ChangeModel::text(Place place, int column) const
{
    if (column == 0)
        return labelOf(at(place).kind);
    if (isFold(place))
        return column == 1 ? m_folds[place.top].title : m_folds[place.top].summary;
    return column == 1 ? excerpt(at(place).title, 200) : at(place).summary();
}

std::string ChangeModel::key(Place place) const
{
    return isFold(place) ? "" : at(place).entry().key;
}

SortKey ChangeModel::sortKey(Place place, int column) const
{
    return column == 0 ? SortKey{{}, static_cast<int>(at(place).kind)} : SortKey{text(place, column)};
}

} // namespace bindery
