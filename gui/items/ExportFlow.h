#pragma once

#include "gui/common/LatestJob.h"
#include "gui/session/Navigator.h"
#include "model/io/Progress.h"

#include <QWidget>

#include <set>

namespace bindery::gui {

/// Asks where to export records, writes the file in the background and says what came of it.
class ExportFlow final : public QObject
{
public:
    /// `button` starts an export, and is disabled while one runs.
    ExportFlow(Navigator& navigator, QWidget* button);
    ~ExportFlow() override;

    /// Without `keys`, the whole collection.
    void start(const Store& store, const std::string& collection, const std::set<std::string>& keys = {});

private:
    Navigator& m_navigator;
    QWidget* m_button;
    LatestJob m_exporting;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
};

} // namespace bindery::gui
