#include "model/tables/ChangeModel.h"

#include "model/Tr.h"

#include <algorithm>

namespace bindery {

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

std::vector<std::size_t> ChangeFilter::apply(const Diff& diff) const
{
    const auto wanted = text.trimmed();
    const auto matches = [&](const std::string& name) {
        return fromUtf8Lossy(name).contains(wanted, Qt::CaseInsensitive);
    };
    std::vector<std::size_t> passed;
    for (std::size_t index = 0; index < diff.changes.size(); ++index) {
        const auto& change = diff.changes[index];
        if (kind.value_or(change.kind) == change.kind
            && (wanted.isEmpty() || matches(change.title) || matches(change.id) || matches(change.entry().key)))
            passed.push_back(index);
    }
    return passed;
}

void ChangeModel::setChanges(std::shared_ptr<const Diff> diff, std::vector<std::size_t> listed)
{
    replaceRows([&] {
        m_diff = std::move(diff);
        m_listed = std::move(listed);
        const auto folded = std::ranges::partition_point(
            m_listed, [this](std::size_t index) { return !m_diff->changes[index].hasOnlyNewId; });
        m_unfolded = static_cast<std::size_t>(folded - m_listed.begin());
    });
}

const Change* ChangeModel::at(Place place) const
{
    if (place.top == m_unfolded && !place.child)
        return nullptr;
    return &m_diff->changes[m_listed[place.top + place.child.value_or(0)]];
}

const Change* ChangeModel::changeAt(const QModelIndex& index) const
{
    return index.isValid() ? at(placeOf(index)) : nullptr;
}

QModelIndex ChangeModel::find(std::string_view key) const
{
    for (std::size_t row = 0; !key.empty() && row < m_listed.size(); ++row) {
        if (m_diff->changes[m_listed[row]].entry().key == key)
            return indexOf(row < m_unfolded ? Place{row} : Place{m_unfolded, row - m_unfolded});
    }
    return {};
}

QStringList ChangeModel::headers() const
{
    return {Tr::tr("Change"), Tr::tr("Name"), Tr::tr("Details")};
}

QString ChangeModel::text(Place place, int column) const
{
    const auto* change = at(place);
    if (column == 0)
        return labelOf(change != nullptr ? change->kind : Change::Kind::Renamed);
    if (change == nullptr)
        return column == 1 ? newIdsSentence(childCount(place.top)) : QString();
    return column == 1 ? excerpt(change->title, 200) : change->summary();
}

Tone ChangeModel::tone(Place place) const
{
    const auto* change = at(place);
    return change != nullptr ? toneOf(*change) : Tone::Note;
}

std::string ChangeModel::key(Place place) const
{
    const auto* change = at(place);
    return change != nullptr ? change->entry().key : "";
}

SortKey ChangeModel::sortKey(Place place, int column) const
{
    const auto* change = at(place);
    return column == 0 ? SortKey{{}, static_cast<int>(change != nullptr ? change->kind : Change::Kind::Renamed)}
                       : SortKey{text(place, column)};
}

} // namespace bindery
