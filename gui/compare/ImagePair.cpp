#include "gui/compare/ImagePair.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"

#include <QPainter>
#include <QStyle>

namespace bindery::gui {

ImagePair::ImagePair()
{
    setObjectName("imagePair");
    setAccessibleName(Tr::tr("The image before and after"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    hide();
}

void ImagePair::display(std::array<Side, 2> sides)
{
    m_sides = std::move(sides);
    setAccessibleDescription(m_sides[0].caption + '\n' + m_sides[1].caption);
    update();
}

void ImagePair::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int margin = em(this, 0.6);
    const int line = fontMetrics().height();
    const QSize half((width() - margin) / 2, height());
    const QSizeF room(half.width() - (2 * margin), half.height() - line - (3 * margin));
    double scale = 1;
    for (const auto& side : m_sides) {
        if (const auto size = side.image.deviceIndependentSize(); !size.isEmpty())
            scale = std::min({scale, room.width() / size.width(), room.height() / size.height()});
    }
    for (int at = 0; const auto& [image, caption] : m_sides) {
        const auto area =
            QStyle::visualRect(layoutDirection(), rect(), {QPoint(at++ * (half.width() + margin), 0), half});
        painter.fillRect(area, palette().base());
        painter.setPen(hairline(palette()));
        painter.drawRect(area.adjusted(0, 0, -1, -1));
        painter.setPen(mutedText(palette()));
        painter.drawText(area.adjusted(margin, margin, -margin, -margin), caption,
                         QTextOption(Qt::AlignHCenter | (image.isNull() ? Qt::AlignVCenter : Qt::AlignBottom)));
        QRectF target({}, image.deviceIndependentSize() * std::max(scale, 0.0));
        target.moveCenter(QRectF(area).center() - QPointF(0, (line + margin) / 2.0));
        painter.drawImage(target, image);
    }
}

} // namespace bindery::gui
