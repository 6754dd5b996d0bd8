#include "model/tables/TwoLevelModel.h"

#include <array>

namespace bindery {

Tone toneOf(Severity severity)
{
    return std::array{Tone::Note, Tone::Warning, Tone::Bad}.at(static_cast<std::size_t>(severity));
}

Tone toneOf(ItemState state)
{
    return std::array{Tone::Good, Tone::Bad, Tone::Unknown}.at(static_cast<std::size_t>(state));
}

Tone toneOf(LockState state)
{
    return std::array{Tone::Good, Tone::Note, Tone::Warning, Tone::Bad, Tone::Unknown}.at(
        static_cast<std::size_t>(state));
}

Tone toneOf(const Inspection& inspection)
{
    if (inspection.isPartial())
        return Tone::Unknown;
    if (inspection.verdict() == Verdict::Healthy)
        return Tone::Good;
    if (inspection.verdict() == Verdict::Absent && inspection.countProblems() == 0)
        return Tone::Note;
    const bool hasError = std::ranges::count(inspection.findings, Severity::Error, &Finding::severity) > 0;
    return hasError || inspection.unreadable ? Tone::Bad : Tone::Warning;
}

std::string keyOf(const QModelIndex& index)
{
    return index.data(keyRole).toByteArray().toStdString();
}

// An index's id is 0 for a top row, and otherwise its parent's row plus one.
TwoLevelModel::Place TwoLevelModel::placeOf(const QModelIndex& index)
{
    const auto row = static_cast<std::size_t>(index.row());
    return index.internalId() == 0 ? Place{row} : Place{index.internalId() - 1, row};
}

QModelIndex TwoLevelModel::indexOf(Place place) const
{
    const auto top = index(static_cast<int>(place.top), 0);
    return place.child ? index(static_cast<int>(*place.child), 0, top) : top;
}

QModelIndex TwoLevelModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || column < 0 || row >= rowCount(parent) || (column > 0 && column >= columnCount(parent)))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0);
}

QModelIndex TwoLevelModel::parent(const QModelIndex& child) const
{
    if (!child.isValid() || child.internalId() == 0)
        return {};
    return createIndex(static_cast<int>(child.internalId() - 1), 0, quintptr{0});
}

int TwoLevelModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(topCount());
    return parent.internalId() == 0 && parent.column() == 0 ? static_cast<int>(childCount(placeOf(parent).top)) : 0;
}

int TwoLevelModel::columnCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(headers().size());
}

QVariant TwoLevelModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto place = placeOf(index);
    if (role == Qt::DisplayRole)
        return text(place, index.column());
    // A tooltip guesses whether it was given markup, so make it markup in which the store's text is text.
    if (const auto tip = role == Qt::ToolTipRole ? text(place, index.column()) : QString(); !tip.isEmpty())
        return QString("<p>" + tip.toHtmlEscaped() + "</p>");
    if (role == toneRole && index.column() == 0)
        return static_cast<int>(tone(place));
    return role == keyRole ? QVariant(QByteArray::fromStdString(key(place))) : QVariant();
}

QVariant TwoLevelModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(headers().value(section)) : QVariant();
}

} // namespace bindery
