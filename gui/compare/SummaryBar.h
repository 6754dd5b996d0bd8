#pragma once

#include "model/versions/Diff.h"

#include <QWidget>

namespace bindery::gui {

/// A count for each kind of change, losses first. Pressing one narrows the list to it.
class SummaryBar final : public QWidget
{
public:
    explicit SummaryBar(std::function<void()> onChosen);

    void display(const Diff& diff);
    std::optional<Change::Kind> chosen() const { return m_chosen; }

private:
    std::function<void()> m_onChosen;
    std::optional<Change::Kind> m_chosen;
};

} // namespace bindery::gui
