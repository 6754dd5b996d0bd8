#pragma once

#include "gui/common/LatestJob.h"
#include "repair/examine/KeptCopies.h"
#include "repair/execute/Outcome.h"

#include <QObject>

namespace bindery::gui {

class Session;

/// Asks before one of Bindery's own copies is erased, and erases it off the GUI thread.
class KeptFlow final : public QObject
{
    Q_OBJECT

public:
    /// `clock` must outlive every job.
    KeptFlow(Session& session, Clock& clock);

    FileSystem& fileSystem() const;
    void confirmErasing(const KeptCopy& copy, QWidget* parent);

Q_SIGNALS:
    /// Whatever is writing a copy must stop, or it would bring that copy back.
    void aboutToErase();
    void erased(const bindery::Outcome& outcome);

private:
    Session& m_session;
    Clock& m_clock;
    LatestJob m_erasing;
};

} // namespace bindery::gui
