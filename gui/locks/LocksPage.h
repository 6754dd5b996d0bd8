#pragma once

#include "gui/common/Widgets.h"
#include "repair/examine/Examination.h"

#include <QScrollArea>

namespace bindery::gui {

class Navigator;

/// The state of the owner's lock, with the evidence for it.
class LocksPage final : public QScrollArea
{
public:
    /// `rescan` is offered once the signs of a running owner have run out.
    LocksPage(Navigator& navigator, const Clock& clock, std::function<void()> rescan);

    void display(const Examination& examination);

private:
    QWidget* makeCountdown(const QDateTime& until);
    QWidget* makeParts(const std::vector<LockPart>& parts);
    QWidget* makeConsequence(const Examination& examination);

    Navigator& m_navigator;
    const Clock& m_clock;
    std::function<void()> m_rescan;
    QVBoxLayout* m_layout;
};

} // namespace bindery::gui
