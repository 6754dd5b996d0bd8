#pragma once

#include "gui/common/Widgets.h"

#include <QTreeView>

namespace bindery::gui {

/// Shows a TwoLevelModel with its tones as icons, says why when it is empty, and copies a row with Ctrl+C.
class RowView final : public QTreeView
{
public:
    RowView(QAbstractItemModel* model, const QString& accessibleName, const char* objectName);
    void setEmptyText(const QString& text);
    /// Column `stretched` takes the room that the others, given in ems, leave.
    void setColumns(int stretched, const QList<double>& widths);

private:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QString m_emptyText;
};

} // namespace bindery::gui
