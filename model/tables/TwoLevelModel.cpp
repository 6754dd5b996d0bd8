#include "model/tables/TwoLevelModel.h"

#include "model/store/Headline.h"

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
    const bool hasNoProblems = inspection.verdict() <= Verdict::Damaged && inspection.countProblems() == 0;
    if (hasNoProblems && std::ranges::any_of(inspection.findings, &Finding::isFault))
        return Tone::Note;
    if (inspection.verdict() == Verdict::Healthy)
        return hasGaps(inspection) ? Tone::Unknown : Tone::Good;
    if (inspection.verdict() == Verdict::Absent && inspection.countProblems() == 0)
        return Tone::Note;
    const bool hasError = inspection.verdict() == Verdict::Corrupt
                          || std::ranges::any_of(inspection.findings, [](const Finding& finding) {
                                 return finding.severity == Severity::Error && !finding.isIgnored;
                             });
    return hasError || inspection.unreadable ? Tone::Bad : Tone::Warning;
}

std::string keyOf(const QModelIndex& index)
{
    return index.data(keyRole).toByteArray().toStdString();
}

QVariant toolTipOf(const QString& text)
{
    return text.isEmpty() ? QVariant() : QString("<p>" + text.toHtmlEscaped() + "</p>");
}

// An index's id is 0 for a top row, and otherwise its parent's row plus one.
TwoLevelModel::Place TwoLevelModel::placeOf(const QModelIndex& index) const
{
    const bool isTop = index.internalId() == 0;
    const auto topRow = isTop ? index.row() : static_cast<int>(index.internalId() - 1);
    Place place{m_tops ? m_tops->elementAt(topRow) : static_cast<std::size_t>(topRow)};
    if (!isTop)
        place.child = m_tops ? m_children[place.top].elementAt(index.row()) : static_cast<std::size_t>(index.row());
    return place;
}

QModelIndex TwoLevelModel::indexOf(Place place) const
{
    const auto top = index(m_tops ? m_tops->rowOf(place.top) : static_cast<int>(place.top), 0);
    if (!place.child || !top.isValid())
        return top;
    return index(m_tops ? m_children[place.top].rowOf(*place.child) : static_cast<int>(*place.child), 0, top);
}

void TwoLevelModel::replaceRows(const std::function<void()>& replace)
{
    beginResetModel();
    replace();
    arrange();
    endResetModel();
}

void TwoLevelModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column < columnCount() ? column : -1;
    m_sortOrder = order;
    rearrange();
}

void TwoLevelModel::setFilter(const QString& text)
{
    m_words = text.split(' ', Qt::SkipEmptyParts);
    rearrange();
}

void TwoLevelModel::rearrange()
{
    Q_EMIT layoutAboutToBeChanged();
    const auto before = persistentIndexList();
    std::vector<Place> places;
    places.reserve(static_cast<std::size_t>(before.size()));
    for (const auto& index : before)
        places.push_back(placeOf(index));
    arrange();
    QModelIndexList after;
    for (const auto& place : places)
        after << indexOf(place).siblingAtColumn(before[after.size()].column());
    changePersistentIndexList(before, after);
    Q_EMIT layoutChanged();
}

bool TwoLevelModel::passesFilter(Place place, int columns) const
{
    QString cells;
    for (int column = 0; column < columns && !m_words.isEmpty(); ++column)
        cells += text(place, column) + '\n';
    return std::ranges::all_of(m_words, [&](const QString& word) { return cells.contains(word, Qt::CaseInsensitive); });
}

void TwoLevelModel::arrange()
{
    m_tops.reset();
    m_children.clear();
    if (m_sortColumn < 0 && m_words.isEmpty())
        return;
    const int columns = columnCount();
    m_tops.emplace(topCount(), [&](std::size_t top) {
        const bool passes = passesFilter({top}, columns);
        auto& children = m_children.emplace_back(
            childCount(top), [&](std::size_t child) { return passes || passesFilter({top, child}, columns); });
        if (m_sortColumn >= 0 && children.size() > 1)
            children.sort([&](std::size_t child) { return sortKey({top, child}, m_sortColumn); }, m_sortOrder);
        return passes || children.size() > 0;
    });
    if (m_sortColumn >= 0)
        m_tops->sort([&](std::size_t top) { return sortKey({top}, m_sortColumn); }, m_sortOrder);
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
        return static_cast<int>(m_tops ? m_tops->size() : topCount());
    if (parent.internalId() != 0 || parent.column() != 0)
        return 0;
    const auto top = topOf(parent);
    return static_cast<int>(m_tops ? m_children[top].size() : childCount(top));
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
    if (role == Qt::ToolTipRole)
        return toolTipOf(text(place, index.column()));
    if (role == toneRole && index.column() == 0)
        return static_cast<int>(tone(place));
    if (role == pathRole)
        return QByteArray::fromStdString(path(place));
    return role == keyRole ? QVariant(QByteArray::fromStdString(key(place))) : QVariant();
}

QVariant TwoLevelModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(headers().value(section)) : QVariant();
}

} // namespace bindery
