#pragma once

#include "gui/common/Widgets.h"
#include "repair/core/Examination.h"

namespace bindery::gui {

/// The state of the owner's lock, with the evidence for it.
class LocksPage final : public QWidget
{
public:
    LocksPage();

    void display(const Examination& examination);

private:
    QVBoxLayout* m_layout;
};

} // namespace bindery::gui
