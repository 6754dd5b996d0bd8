#pragma once

#include "model/inspection/Inspection.h"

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
std::string keyOf(const QModelIndex& index);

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

protected:
    struct Place {
        std::size_t top = 0;
        std::optional<std::size_t> child;
    };
    static Place placeOf(const QModelIndex& index);
    QModelIndex indexOf(Place place) const;

    virtual QStringList headers() const = 0;
    virtual std::size_t topCount() const = 0;
    virtual std::size_t childCount(std::size_t top) const = 0;
    virtual QString text(Place place, int column) const = 0;
    virtual Tone tone(Place place) const = 0;
    virtual std::string key(Place place) const = 0;
};

} // namespace bindery
