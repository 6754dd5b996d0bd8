#include "gui/map/Legend.h"

#include "gui/map/DotPainter.h"
#include "model/Tr.h"

#include <QEvent>

namespace bindery::gui {

Legend::Legend(const char* objectName, const std::function<void(const std::vector<std::uint32_t>& dots)>& onPicked)
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Legend"));
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto pick = [this, onPicked](const QModelIndex& index) {
        std::vector<std::uint32_t> dots;
        for (std::uint32_t dot = 0; dot < m_colouring->entryOfDot.size(); ++dot) {
            if (m_colouring->entryOfDot[dot] == index.row())
                dots.push_back(dot);
        }
        onPicked(dots);
    };
    connect(this, &QListWidget::clicked, this, pick);
    connect(this, &QListWidget::activated, this, pick);
}

void Legend::display(std::shared_ptr<const Colouring> colouring)
{
    m_colouring = std::move(colouring);
    clear();
    if (!m_colouring)
        return;
    std::map<std::pair<std::optional<std::uint32_t>, Marker>, QIcon> icons;
    for (const auto& entry : m_colouring->legend) {
        auto& icon = icons[{entry.colour, entry.marker}];
        if (icon.isNull())
            icon = iconOf(entry, palette());
        auto* item = new QListWidgetItem(
            icon, Tr::tr("%1 (%2)").arg(entry.label, QLocale().toString(qulonglong{entry.dots})), this);
        item->setToolTip("<p>" + item->text().toHtmlEscaped() + "</p>");
    }
}

void Legend::changeEvent(QEvent* event)
{
    QListWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        display(m_colouring);
}

} // namespace bindery::gui
