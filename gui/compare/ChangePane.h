#pragma once

#include "gui/common/Widgets.h"
#include "gui/diff/DiffView.h"
#include "model/versions/Diff.h"

class QCheckBox;

namespace bindery::gui {

struct Actions;
class ImagePair;

/// One change, line by line.
class ChangePane final : public QWidget
{
public:
    ChangePane(const Actions& actions, const std::function<void()>& onRestore);

    /// `change` belongs to `diff`, and may be null.
    void display(const std::shared_ptr<const Diff>& diff, const Change* change);
    /// For a row that stands for many changes.
    void explain(const QString& title, const QStringList& lines);
    void offerRestoring(std::size_t count);
    /// False if there is no further difference that way.
    bool step(bool forward) { return m_view->goToChange(forward); }

private:
    ElidedLabel* m_title;
    ElidedLabel* m_place;
    QCheckBox* m_unified;
    QPushButton* m_restore;
    DiffView* m_view;
    ImagePair* m_images;
    LatestJob m_loading;
};

} // namespace bindery::gui
