#pragma once

#include "gui/common/LatestJob.h"
#include "repair/execute/Outcome.h"
#include "repair/execute/UndoForecast.h"

#include <QObject>

namespace bindery::gui {

class Banner;
class Session;

/// From a click to its result: asks, hands the confirmed request to the session, and says what came of it. Every
/// dialog is closed before any lock is taken.
class RepairFlow final : public QObject
{
public:
    RepairFlow(Session& session, Banner& news, QWidget* window);

    /// Opens the preview, with this repair picked if it is not "". `onFinished` is told what came of applying it.
    void preview(const std::string& repairId, const Selection& selection = {},
                 std::function<void(const Outcome&)> onFinished = {});
    /// With only those safe repairs ticked that set something aside.
    void previewReclaim();
    void previewPromotion(const std::string& version);
    /// Without a number, the latest repair that is in effect.
    void confirmUndo(std::optional<int> number);
    void confirmPurge();

private:
    void askToUndo(int number, const UndoForecast& forecast, bool settles);
    /// `onConfirmed` is told whether the user stated that the owner is stopped.
    void ask(const QString& title, const QString& text, const QString& act, bool needsLock,
             const std::function<void(bool)>& onConfirmed);
    void announce(const Outcome& outcome);

    Session& m_session;
    Banner& m_news;
    QWidget* m_window;
    LatestJob m_forecasting;
    /// That of the repair that is running.
    std::function<void(const Outcome&)> m_onFinished;
};

} // namespace bindery::gui
