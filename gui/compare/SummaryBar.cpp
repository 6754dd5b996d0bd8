#include "gui/compare/SummaryBar.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"
#include "model/tables/ChangeModel.h"

#include <QPainter>

namespace bindery::gui {
namespace {

class Chip final : public QAbstractButton
{
public:
    Chip(const QString& text, Tone tone)
        : m_tone(tone)
    {
        setText(text);
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance(text()) + em(this, 2.7), em(this, 1.8)}; }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        Sheet::paintCard(*this, m_tone, isChecked() || hasFocus());
        QPainter painter(this);
        const int side = em(this, 1);
        toneIcon(m_tone).paint(&painter, QRect(em(this, 0.55), (height() - side) / 2, side, side));
        auto textFont = font();
        textFont.setUnderline(isChecked());
        painter.setFont(textFont);
        painter.setLayoutDirection(Qt::LeftToRight);
        painter.drawText(rect().adjusted(em(this, 1.9), 0, 0, 0), Qt::AlignVCenter, text());
    }

    Tone m_tone;
};

} // namespace

SummaryBar::SummaryBar(std::function<void()> onChosen)
    : m_onChosen(std::move(onChosen))
{
    setObjectName("diffSummary");
    (new QHBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

void SummaryBar::display(const Diff& diff)
{
    std::map<Change::Kind, std::size_t> counts;
    for (const auto& change : diff.changes)
        ++counts[change.kind];
    if (m_chosen && !counts.contains(*m_chosen))
        m_chosen.reset();
    clearLayout(layout());
    for (const auto& [kind, count] : counts) {
        auto* chip = new Chip(Tr::tr("%1: %2").arg(labelOf(kind), QLocale().toString(qulonglong{count})),
                              toneOf(Change{.kind = kind}));
        chip->setObjectName(idOf(kind) + "Chip");
        chip->setChecked(m_chosen == kind);
        layout()->addWidget(chip);
        connect(chip, &Chip::clicked, this, [this, chip, own = kind](bool isChecked) {
            for (auto* other : findChildren<QAbstractButton*>())
                other->setChecked(other == chip && isChecked);
            m_chosen = isChecked ? std::optional(own) : std::nullopt;
            m_onChosen();
        });
    }
    auto* unchanged =
        makeLabel(Tr::tr("Unchanged: %1").arg(QLocale().toString(qulonglong{diff.unchanged})), TextStyle::Muted);
    unchanged->setWordWrap(false);
    unchanged->setIndent(em(this, 0.3));
    layout()->addWidget(unchanged);
}

} // namespace bindery::gui
