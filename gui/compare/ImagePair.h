#pragma once

#include <QImage>
#include <QWidget>

namespace bindery::gui {

/// An image as it was, beside what it is, at one scale.
class ImagePair final : public QWidget
{
public:
    struct Side {
        /// Null if there is none, or it cannot be decoded.
        QImage image;
        QString caption;
    };

    ImagePair();

    void display(std::array<Side, 2> sides);

private:
    void paintEvent(QPaintEvent* event) override;

    std::array<Side, 2> m_sides;
};

} // namespace bindery::gui
