#pragma once

#include "gui/common/RowView.h"
#include "gui/kept/KeptFlow.h"
#include "model/tables/RowModel.h"

#include <QDialog>

namespace bindery::gui {

class Banner;

/// All that Bindery keeps, of every store, also of those that are gone.
class KeptDialog final : public QDialog
{
public:
    KeptDialog(KeptFlow& flow, const std::function<void(const Store&)>& openStore, QWidget* parent);

private:
    void relist();
    void showCopies(KeptList list);
    const KeptCopy* current() const;
    void updateButtons();

    KeptFlow& m_flow;
    KeptList m_list;
    LatestJob m_listing;
    QLabel* m_total;
    Banner* m_news;
    RowModel* m_model;
    RowView* m_view;
    QPushButton* m_open;
    QPushButton* m_erase;
};

} // namespace bindery::gui
