#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/Widgets.h"
#include "gui/session/Settings.h"
#include "model/tables/RowModel.h"

namespace bindery::gui {

struct Actions;

/// What the window shows while no store is open.
class StartPage final : public QWidget
{
public:
    StartPage(const Actions& actions, QWidget* foundStores, const std::function<void(const RecentStore&)>& open);

    void setRecentStores(const std::vector<RecentStore>& stores);

private:
    void showRecentStores(const std::vector<bool>& vanished);

    std::vector<RecentStore> m_stores;
    RowModel* m_recent;
    LatestJob m_existence;
};

} // namespace bindery::gui
