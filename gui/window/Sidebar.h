#pragma once

#include "gui/common/Widgets.h"
#include "gui/session/Actions.h"
#include "repair/examine/Examination.h"

class QTreeWidget;

namespace bindery::gui {

/// Names the open store and lists its pages, each with a count.
class Sidebar final : public QWidget
{
public:
    Sidebar(const QList<QAction*>& pages, const std::function<void(PageId)>& onPicked);

    void display(const Examination& examination);
    void setCurrent(PageId page);

private:
    ElidedLabel* m_name;
    ElidedLabel* m_format;
    QTreeWidget* m_list;
};

} // namespace bindery::gui
