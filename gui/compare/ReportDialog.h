#pragma once

#include "gui/common/LatestJob.h"
#include "model/report/Report.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace bindery::gui {

class Banner;

/// Asks what a report is to hold and where it goes, saves it in the background and says so in `news`. It deletes
/// itself.
class ReportDialog final : public QDialog
{
public:
    /// It runs on a worker thread.
    using MakeReport = std::function<Report(Omissions, bool hasFigures)>;

    ReportDialog(Store store, MakeReport makeReport, Banner& news);

private:
    void askForFile();
    void save(const QString& path);

    Store m_store;
    MakeReport m_makeReport;
    Banner& m_news;
    QComboBox* m_form;
    QCheckBox* m_omitPaths;
    QCheckBox* m_omitText;
    LatestJob m_saving;
};

} // namespace bindery::gui
