#pragma once

#include "gui/common/Widgets.h"

#include <QTimer>
#include <QTreeView>

class QLineEdit;

namespace bindery::gui {

/// Shows a model that has the roles of TwoLevelModel with its tones as icons, says why when it is empty, and copies the
/// selected rows with Ctrl+C.
class RowView final : public QTreeView
{
public:
    RowView(QAbstractItemModel* model, const QString& accessibleName, const char* objectName);
    void setEmptyText(const QString& text);
    /// Column `stretched` takes the room that the others leave. Those fit their text, up to `widest` ems, until the
    /// user drags them.
    void setColumns(int stretched, double widest = 17);
    /// A click on a heading sorts, and the third brings back the model's own order.
    void allowSorting();
    /// A field that narrows the rows of a TwoLevelModel as the user types. The caller places it.
    QLineEdit* makeFilter(const char* objectName);
    /// Enter and Down then lead from the field into the rows.
    void takeFocusFrom(QLineEdit& field);
    /// Makes the next or the previous row that has no children the current one, if there is one.
    void step(bool forward);

    /// The sort order, and the widths that the user has set.
    QByteArray saveColumns() const;
    void restoreColumns(const QByteArray& state);

private:
    void fitColumns();
    void copySelection() const;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QAbstractItemModel* m_model;
    QString m_emptyText;
    std::optional<int> m_stretched;
    double m_widest = 0;
    /// In ems, by column.
    QMap<int, double> m_chosenWidths;
    bool m_isFitting = false;
    QTimer m_fitSoon;
};

} // namespace bindery::gui
