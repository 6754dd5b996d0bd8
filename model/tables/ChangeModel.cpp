#include "model/tables/ChangeModel.h"

#include "model/Tr.h"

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
    });
}

const Change* ChangeModel::changeAt(const QModelIndex& index) const
{
    return index.isValid() ? &at(placeOf(index)) : nullptr;
}

QModelIndex ChangeModel::find(std::string_view key) const
{
    for (std::size_t top = 0; !key.empty() && top < m_listed.size(); ++top) {
        if (at({top}).entry().key == key)
            return indexOf({top});
    }
    return {};
}

QStringList ChangeModel::headers() const
{
    return {Tr::tr("Change"), Tr::tr("Name"), Tr::tr("Details")};
}

QString ChangeModel::text(Place place, int column) const
{
    const auto& change = at(place);
    if (column == 0)
        return labelOf(change.kind);
    return column == 1 ? excerpt(change.title, 200) : change.summary();
}

SortKey ChangeModel::sortKey(Place place, int column) const
{
    return column == 0 ? SortKey{{}, static_cast<int>(at(place).kind)} : SortKey{text(place, column)};
}

} // namespace bindery
