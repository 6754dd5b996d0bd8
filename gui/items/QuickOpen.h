#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "model/tables/ItemCatalogue.h"
#include "model/tables/RowModel.h"

#include <QDialog>

namespace bindery::gui {

/// Type part of a title, press Return. Deletes itself when closed.
class QuickOpen final : public QDialog
{
public:
    QuickOpen(std::shared_ptr<const ItemCatalogue> catalogue, std::function<void(const std::string&)> open,
              QWidget* parent);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void lookUp(const QString& text);
    void openCurrent();

    std::shared_ptr<const ItemCatalogue> m_catalogue;
    std::function<void(const std::string&)> m_open;
    RowModel* m_model;
    RowView* m_view;
    LatestJob m_search;
    /// Return came before the matches for the last key did.
    bool m_openWhenFound = false;
};

} // namespace bindery::gui
