#pragma once

#include "gui/common/Widgets.h"
#include "gui/diff/DiffView.h"
#include "model/diff/Diff.h"

namespace bindery::gui {

/// One change, line by line.
class ChangePane final : public QWidget
{
public:
    /// `onLeave` is called for a step past the first or the last difference, and `onRestore` for the button.
    ChangePane(const std::function<void(bool forward)>& onLeave, const std::function<void()>& onRestore);

    /// `change` belongs to `diff`, and may be null.
    void display(const std::shared_ptr<const Diff>& diff, const Change* change);
    void offerRestoring(bool isOffered);

private:
    ElidedLabel* m_title;
    ElidedLabel* m_place;
    QPushButton* m_restore;
    DiffView* m_view;
    LatestJob m_loading;
};

} // namespace bindery::gui
