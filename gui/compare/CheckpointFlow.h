#pragma once

#include "gui/common/LatestJob.h"
#include "model/io/Progress.h"

#include <QObject>

namespace bindery::gui {

struct Actions;
class Banner;
class Session;
class Settings;

/// Takes and forgets the checkpoints of the open store, and offers once to take them on opening.
class CheckpointFlow final : public QObject
{
    Q_OBJECT

public:
    CheckpointFlow(Session& session, Settings& settings, const Actions& actions, Banner& news, Banner& offer);
    ~CheckpointFlow() override;

    /// What is being written now would bring erased copies back.
    void stopWriting();

Q_SIGNALS:
    void listChanged();
    void aboutToForget();

private:
    void onExamined(bool isAnotherStore);
    void take();
    void takeAutomatically();
    void confirmForgetting();
    void forget();
    /// A finding about checkpoints is outdated once they have changed.
    void rescanIfConcerned();

    Session& m_session;
    Settings& m_settings;
    const Actions& m_actions;
    Banner& m_news;
    Banner& m_offer;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_asked;
    LatestJob m_automatic;
    /// The store was opened, and has not yet been scanned in full.
    bool m_isDue = false;
};

} // namespace bindery::gui
