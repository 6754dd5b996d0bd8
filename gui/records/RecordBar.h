#pragma once

#include "gui/common/Widgets.h"
#include "gui/session/Lens.h"
#include "gui/session/Navigator.h"

class QMenu;

namespace bindery::gui {

class ExportFlow;

/// What can be done with the selected records of a lens, or with all of their source.
class RecordBar final : public QWidget
{
public:
    RecordBar(Navigator& navigator, const Lens& lens);

private:
    using Keys = std::set<std::string>;

    const Item* currentItem() const;
    void fillMenu(QMenu& menu, const std::function<void(const Keys&)>& act) const;
    void updateButtons();

    const Lens& m_lens;
    QPushButton* m_query;
    QPushButton* m_read;
    QPushButton* m_export;
    QPushButton* m_remove;
    ExportFlow* m_exportFlow;
};

} // namespace bindery::gui
