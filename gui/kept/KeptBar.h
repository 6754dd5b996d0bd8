#pragma once

#include "gui/common/Widgets.h"
#include "gui/kept/KeptFlow.h"

namespace bindery::gui {

/// What Bindery itself keeps of the open store, with a way to erase each part. It measures only while it is in sight.
class KeptBar final : public Sheet
{
public:
    explicit KeptBar(KeptFlow& flow);

    /// Null while no store is open.
    void display(std::shared_ptr<const Examination> examination);
    void refresh();

private:
    void showCopies(const KeptList& list);
    void showEvent(QShowEvent* event) override;

    KeptFlow& m_flow;
    std::shared_ptr<const Examination> m_examination;
    QHBoxLayout* m_row;
    LatestJob m_listing;
};

} // namespace bindery::gui
