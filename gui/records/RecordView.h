#pragma once

#include "gui/session/Lens.h"
#include "model/tables/RecordModel.h"

#include <QTableView>

namespace bindery::gui {

/// The records of a lens as a table. Its selection is the lens's, and selecting a heading selects all below it.
class RecordView final : public QTableView
{
public:
    explicit RecordView(Lens& lens);

private:
    void showOutline();
    void fitColumns();
    void showSelection();
    void tellSelection();
    void copySelection() const;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;

    Lens& m_lens;
    RecordModel* m_model;
    /// The table is being set from the lens, and not by the user.
    bool m_isShowing = false;
    /// Qt's selection is not yet that of the lens, and must not replace it.
    bool m_isOutdated = false;
    /// By heading, as fitted or as dragged.
    QMap<QString, int> m_widths;
};

} // namespace bindery::gui
