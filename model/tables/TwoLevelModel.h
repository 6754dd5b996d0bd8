#pragma once

#include "model/store/Inspection.h"
#include "model/tables/RowOrder.h"

#include <QAbstractItemModel>

namespace bindery {

/// How a state should feel. The window gives each tone an icon and a colour.
enum class Tone : std::uint8_t { Plain, Good, Note, Warning, Bad, Unknown };
Tone toneOf(Severity severity);
Tone toneOf(ItemState state);
Tone toneOf(LockState state);
Tone toneOf(const Inspection& inspection);

/// A Tone as an int, for the icon of a row's first cell.
inline constexpr int toneRole = Qt::UserRole;
/// As a QByteArray, whatever identifies the row from one scan to the next.
inline constexpr int keyRole = Qt::UserRole + 1;
/// As a QByteArray, the file or folder that the row is about, if any: absolute, or from the store's root.
inline constexpr int pathRole = Qt::UserRole + 2;
std::string keyOf(const QModelIndex& index);
/// A tooltip guesses whether it was given markup, so this makes markup in which a store's text is text.
QVariant toolTipOf(const QString& text);

/// Rows that may each have child rows. data() never waits: a subclass holds everything that it shows.
class TwoLevelModel : public QAbstractItemModel
{
public:
    using QAbstractItemModel::QAbstractItemModel;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Column -1 is the subclass's own order. Both this and the filter hold for later rows too.
    void sort(int column, Qt::SortOrder order) override;
    /// Keeps the rows that have all these words, with their parents and children.
    void setFilter(const QString& text);
    /// Sorts and filters again, for rows that have changed in place.
    void rearrange();
    bool isHidingRows() const { return m_tops && m_tops->size() < topCount(); }
    /// The place of a valid index's top row in the subclass's own order.
    std::size_t topOf(const QModelIndex& index) const { return placeOf(index).top; }

protected:
    struct Place {
        std::size_t top = 0;
        std::optional<std::size_t> child;
    };
    Place placeOf(const QModelIndex& index) const;
    /// Invalid for a row that the filter hides.
    QModelIndex indexOf(Place place) const;
    /// The one way to replace the rows.
    void replaceRows(const std::function<void()>& replace);

    virtual QStringList headers() const = 0;
    virtual std::size_t topCount() const = 0;
    virtual std::size_t childCount(std::size_t top) const = 0;
    virtual QString text(Place place, int column) const = 0;
    virtual Tone tone(Place place) const = 0;
    virtual std::string key(Place place) const = 0;
    virtual std::string path(Place /*place*/) const { return {}; }
    virtual SortKey sortKey(Place place, int column) const { return {text(place, column)}; }

private:
    void arrange();
    bool passesFilter(Place place, int columns) const;

    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QStringList m_words;
    /// Unset while all rows are shown in their own order, which costs nothing however many they are.
    std::optional<RowOrder> m_tops;
    /// By the top row's own place.
    std::vector<RowOrder> m_children;
};

} // namespace bindery
