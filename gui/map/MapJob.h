#pragma once

#include "gui/common/LatestJob.h"
#include "model/map/VectorMap.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace bindery::gui {

/// Lays a map out in the background and hands over its pictures as they come. It shows how far that is or, afterwards,
/// the map's notes, beside a button to stop and to go on.
class MapJob final : public QWidget
{
public:
    /// It runs on a worker thread.
    using Read = std::function<Result<Cloud>(Progress&)>;
    /// Without a map, the text says why.
    using Show = std::function<void(const SharedMap&, const QString& whyNone)>;

    explicit MapJob(Show show);
    ~MapJob() override;

    void start(Store store, Read read);
    /// The last picture stays.
    void stop();
    /// Stops, and shows this in place of a map.
    void clear(const QString& why = {});

private:
    struct Run;

    void poll();
    void say(const QString& text, const QString& button);

    Show m_show;
    Store m_store;
    Read m_read;
    std::shared_ptr<Run> m_run;
    bool m_hasPicture = false;
    LatestJob m_drawing;
    QTimer m_polling;
    QLabel* m_status;
    QPushButton* m_button;
};

} // namespace bindery::gui
