#pragma once

#include "gui/common/Widgets.h"
#include "repair/core/Examination.h"

namespace bindery::gui {

/// The state of the owner's lock, with the evidence for it.
class LocksPage final : public QWidget
{
public:
    /// `rescan` is offered once the signs of a running owner have run out.
    LocksPage(const Clock& clock, std::function<void()> rescan);

    void display(const Examination& examination);

private:
    QWidget* makeCountdown(const QDateTime& until);

    const Clock& m_clock;
    std::function<void()> m_rescan;
    QVBoxLayout* m_layout;
};

} // namespace bindery::gui
