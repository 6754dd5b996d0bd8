#pragma once

#include "model/tables/RecordOutline.h"

#include <QWidget>

namespace bindery::gui {

/// How a measure is spread. Dragging over its bars picks a range of them, as the arrow keys and Shift do.
class Histogram final : public QWidget
{
public:
    using Bars = RecordFilter::Bars;

    Histogram(const QString& title, const char* objectName, std::function<void(Bars)> onPicked);

    /// It hides itself for a measure that no record has.
    void display(const RecordMeasure& measure, Bars picked);

private:
    void pick(int anchor, int end);
    int barAt(const QMouseEvent& event) const;
    QString rangeText() const;
    QSize sizeHint() const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::function<void(Bars)> m_onPicked;
    /// Without its values.
    RecordMeasure m_measure;
    Bars m_picked;
    int m_anchor = 0;
    int m_end = 0;
};

} // namespace bindery::gui
