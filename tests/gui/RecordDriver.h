#pragma once

#include "gui/map/MapView.h"
#include "tests/gui/Driver.h"

#include <QCheckBox>
#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace bindery::test {

/// A driver that knows the table of records, the map and their buttons.
class RecordDriver : public Driver
{
public:
    QTableView& table() const { return get<QTableView>("records"); }
    gui::MapView& map(const char* name = "map") const { return dynamic_cast<gui::MapView&>(get<QWidget>(name)); }

    QStringList column(const QString& heading) const
    {
        const auto& model = *table().model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, placeOf(heading)).data().toString();
        return cells;
    }
    void sortBy(const QString& heading, Qt::SortOrder order)
    {
        table().horizontalHeader()->setSortIndicator(placeOf(heading), order);
        settle();
    }
    /// Opens the button's menu, and picks the entry that starts with this.
    void pick(const char* button, const QString& start)
    {
        auto& menu = *get<QPushButton>(button).menu();
        Q_EMIT menu.aboutToShow();
        for (auto* action : menu.actions()) {
            if (action->text().startsWith(start))
                action->trigger();
        }
        settle();
    }
    /// Gives a preview every consent, and applies it.
    void confirm()
    {
        QVERIFY(!get<QPushButton>("apply").isEnabled());
        for (const auto* box : {"ownerStopped", "acceptLoss"})
            get<QCheckBox>(box).setChecked(true);
        click("apply");
        settle();
    }
    void undo()
    {
        trigger("undo");
        window.findChild<QDialog*>()->findChild<QCheckBox*>()->setChecked(true);
        click("confirm");
        settle();
    }

private:
    int placeOf(const QString& heading) const
    {
        int place = 0;
        while (place < table().model()->columnCount() && table().model()->headerData(place, Qt::Horizontal) != heading)
            ++place;
        return place;
    }
};

} // namespace bindery::test
