#pragma once

#include "gui/common/Widgets.h"

#include <QDateTime>
#include <QMap>

namespace bindery::gui {

/// Generations along the time at which they were made, in a lane for each group. The live one is a filled disc, a
/// newer one a diamond, a tagged one a square and any other a ring. In a crowded lane, bars take the place of the
/// rings.
class Timeline final : public QWidget
{
public:
    struct Mark {
        std::string key;
        QString lane;
        QDateTime time;
        GenerationRole role = GenerationRole::Undetermined;
        Tone tone = Tone::Plain;
        QString name;
        bool isTagged = false;
    };

    /// `onPicked` gets the key of a mark that was clicked.
    explicit Timeline(std::function<void(const std::string&)> onPicked);

    /// It hides itself while there are none.
    void setMarks(std::vector<Mark> marks);
    void setSelected(const std::string& key);
    const std::string& selected() const { return m_selected; }
    /// Null if there is no such mark.
    QPointF centreOf(std::string_view key) const;

private:
    void chooseLanes();
    bool isCrowded(const QString& lane) const;
    /// It is drawn only as part of a bar.
    bool isInBar(const Mark& mark) const;
    double xOf(const QDateTime& time) const;
    double yOf(qsizetype lane) const;
    const Mark* markAt(QPointF point) const;
    void paintAxis(QPainter& painter) const;
    void paintBars(QPainter& painter, qsizetype lane) const;
    void paintMark(QPainter& painter, const Mark& mark) const;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    std::function<void(const std::string&)> m_onPicked;
    /// Oldest first.
    std::vector<Mark> m_marks;
    QStringList m_lanes;
    QMap<QString, std::size_t> m_marksInLane;
    double m_labelWidth = 0;
    std::string m_selected;
};

} // namespace bindery::gui
