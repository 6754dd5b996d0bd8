#include "gui/kept/KeptBar.h"

#include "model/Tr.h"

namespace bindery::gui {

KeptBar::KeptBar(KeptFlow& flow)
    : m_flow(flow)
    , m_row(new QHBoxLayout(this))
{
    setObjectName("keptBar");
    m_row->setContentsMargins(em(this, 0.8), em(this, 0.3), em(this, 0.8), em(this, 0.3));
    // The table above must not jump when the answer arrives.
    setMinimumHeight(em(this, 2.5));
}

void KeptBar::display(std::shared_ptr<const Examination> examination)
{
    m_examination = std::move(examination);
    refresh();
}

void KeptBar::refresh()
{
    m_listing.abandon();
    clearLayout(m_row);
    if (m_examination && isVisible())
        m_listing.start(
            [examination = m_examination] { return keptCopiesOf(examination->inspection.store, examination->history); },
            [this](const KeptList& list) { showCopies(list); });
}

void KeptBar::showCopies(const KeptList& list)
{
    auto text = list.copies.empty() ? Tr::tr("Bindery keeps no copy of anything in this store.")
                                    : Tr::tr("Bindery keeps another %1.").arg(sizeText(list.bytes()));
    if (list.problem)
        text = *list.problem;
    m_row->addWidget(makeLabel(text), 1);
    for (const auto& copy : list.copies) {
        auto* button = makeButton(Tr::tr("%1 (%2)…").arg(copy.label(), sizeText(copy.bytes)),
                                  qPrintable("erase-" + copy.kindId()));
        button->setIcon(lineIcon("erase"));
        button->setAccessibleName(Tr::tr("Erase: %1").arg(button->text()));
        button->setToolTip(button->accessibleName());
        connect(button, &QPushButton::clicked, this, [this, copy] { m_flow.confirmErasing(copy, window()); });
        m_row->addWidget(button);
    }
}

void KeptBar::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace bindery::gui
