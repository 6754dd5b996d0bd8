#pragma once

#include "gui/session/Lens.h"
#include "gui/session/Navigator.h"

#include <QWidget>

namespace bindery::gui {

/// The table of records, with the buttons below it.
class RecordPane final : public QWidget
{
public:
    RecordPane(Navigator& navigator, Lens& lens);

    QWidget* view() const { return m_view; }

private:
    void showEvent(QShowEvent* event) override;

    Lens& m_lens;
    QWidget* m_view;
};

} // namespace bindery::gui
