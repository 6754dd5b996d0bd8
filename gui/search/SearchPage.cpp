#include "gui/search/SearchPage.h"

#include "gui/common/Focus.h"
#include "model/Tr.h"
#include "repair/examine/Versions.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace bindery::gui {
namespace {

constexpr std::size_t mostHits = 200;

/// The title and the place on one line, and the snippet with its matches in bold on the next.
class HitDelegate final : public QStyledItemDelegate
{
public:
    explicit HitDelegate(HitModel* model)
        : QStyledItemDelegate(model)
        , m_model(*model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 3};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto& hit = m_model.hitAt(index);
        const auto& palette = option.palette;
        const int line = option.fontMetrics.height();
        painter->save();
        painter->setClipRect(option.rect);
        painter->fillRect(
            option.rect,
            toneBackground(palette, option.state.testFlag(QStyle::State_Selected) ? Tone::Note : Tone::Plain));
        const auto area = option.rect.adjusted(line * 2, line / 3, -line, 0);
        toneIcon(static_cast<Tone>(index.data(toneRole).toInt()))
            .paint(painter, QRect(option.rect.x() + line / 2, area.y(), line, line));
        auto bold = option.font;
        bold.setBold(true);
        const QFontMetrics boldMetrics(bold);
        const auto title = boldMetrics.elidedText(excerpt(hit.title, 200), Qt::ElideRight, area.width() * 2 / 3);
        const auto placeArea = area.adjusted(boldMetrics.horizontalAdvance(title) + line, 0, 0, 0);
        painter->setPen(mutedText(palette));
        painter->drawText(
            placeArea, option.fontMetrics.elidedText(escapedForDisplay(hit.key), Qt::ElideMiddle, placeArea.width()));
        painter->setPen(palette.color(QPalette::Text));
        paintSnippet(*painter, hit, option, area.topLeft() + QPoint(0, line * 6 / 5));
        painter->setFont(bold);
        painter->drawText(area, title);
        painter->restore();
    }

private:
    static void paintSnippet(QPainter& painter, const SearchHit& hit, const QStyleOptionViewItem& option, QPoint at)
    {
        QTextCharFormat match;
        match.setFontWeight(QFont::Bold);
        match.setBackground(
            mixed(option.palette.color(QPalette::Base), toneColor(option.palette, Tone::Warning), 0.25F));
        const auto columnOf = [&](std::size_t offset) {
            return static_cast<int>(escapedForDisplay(std::string_view(hit.snippet).substr(0, offset)).size());
        };
        QList<QTextLayout::FormatRange> formats;
        for (const auto& [begin, end] : hit.marks)
            formats.append({columnOf(begin), columnOf(end) - columnOf(begin), match});
        QTextLayout layout(escapedForDisplay(hit.snippet), option.font);
        layout.setFormats(formats);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        layout.draw(&painter, at);
    }

    const HitModel& m_model;
};

} // namespace

SearchPage::SearchPage(Navigator& navigator)
    : m_navigator(navigator)
    , m_query(new QLineEdit)
    , m_model(new HitModel(this))
    , m_list(new RowView(m_model, Tr::tr("Results"), "hits"))
    , m_status(new ElidedLabel(TextStyle::Muted))
{
    m_query->setObjectName("query");
    m_query->setAccessibleName(Tr::tr("Search"));
    m_query->setPlaceholderText(Tr::tr("Search titles and text"));
    m_query->setClearButtonEnabled(true);
    m_query->setMinimumHeight(em(this, 2));
    m_query->addAction(lineIcon("search"), QLineEdit::LeadingPosition);
    setFirstStop(*this, m_query);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemDelegate(new HitDelegate(m_model));
    m_status->setObjectName("searchStatus");
    auto* layout = makePageLayout(this);
    layout->addWidget(m_query);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_status);
    connect(m_query, &QLineEdit::textChanged, this, [this] { m_isOutdated ? updateIndex() : search(); });
    connect(m_query, &QLineEdit::returnPressed, this, [this] { open(m_list->currentIndex()); });
    connect(m_list, &QTreeView::activated, this, &SearchPage::open);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { m_status->setFullText(m_progress->text()); });
}

SearchPage::~SearchPage()
{
    m_progress->cancel();
}

void SearchPage::display(std::shared_ptr<const Inspection> inspection, bool isAnotherStore)
{
    m_inspection = std::move(inspection);
    if (isAnotherStore) {
        const QSignalBlocker quiet(m_query);
        m_query->clear();
    }
    forget();
    if (isVisible())
        updateIndex();
}

void SearchPage::focusQuery()
{
    m_query->setFocus();
    m_query->selectAll();
}

void SearchPage::forget()
{
    m_progress->cancel();
    m_progressTimer.stop();
    m_indexing.abandon();
    m_isOutdated = true;
    showNothing(Tr::tr("Type a word or part of one, or a phrase in quotes. Case and accents do not matter."));
}

void SearchPage::showEvent(QShowEvent* /*event*/)
{
    if (m_isOutdated)
        updateIndex();
}

/// The query leaves these keys alone, so they steer the list while the user types.
void SearchPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up)
        return QWidget::keyPressEvent(event);
    if (const auto next = m_model->index(m_list->currentIndex().row() + (event->key() == Qt::Key_Down ? 1 : -1), 0);
        next.isValid())
        m_list->setCurrentIndex(next);
}

void SearchPage::updateIndex()
{
    if (!m_inspection)
        return;
    m_isOutdated = false;
    showNothing(Tr::tr("Indexing the store. You can type meanwhile."));
    m_progress = std::make_shared<Progress>();
    m_progressTimer.start(200);
    m_indexing.start(
        [store = m_inspection->store, progress = m_progress]() -> Result<bool> {
            const auto contents = readCurrent(store, *progress);
            BINDERY_TRY(contents);
            BINDERY_TRY(updateSearchIndex(**contents, *progress));
            return (*contents)->gaps.empty();
        },
        [this](const Result<bool>& isComplete) {
            m_progressTimer.stop();
            m_isOutdated = !isComplete;
            m_isComplete = isComplete.value_or(false);
            if (isComplete)
                search();
            else
                showNothing(Tr::tr("The store cannot be searched. %1.").arg(isComplete.error().text()));
        });
}

void SearchPage::search()
{
    if (m_indexing.isRunning())
        return;
    if (m_query->text().trimmed().isEmpty())
        return showNothing(
            Tr::tr("Type a word or part of one, or a phrase in quotes. Case and accents do not matter."));
    m_searching.start([store = m_inspection->store,
                       text = m_query->text().toStdString()] { return bindery::search(store, text, mostHits); },
                      [this](Result<std::vector<SearchHit>> hits) {
                          if (!hits)
                              return showNothing(Tr::tr("The store cannot be searched. %1.").arg(hits.error().text()));
                          QStringList status{hits->size() < mostHits
                                                 ? Tr::tr("%n result(s).", nullptr, plural(hits->size()))
                                                 : Tr::tr("The best %1 results.").arg(mostHits)};
                          if (!m_isComplete)
                              status << Tr::tr("Part of the store could not be read, and was not searched.");
                          m_status->setFullText(status.join(' '));
                          m_model->setHits(std::move(*hits), m_inspection);
                          m_list->setEmptyText(Tr::tr("Nothing holds all of these words."));
                          m_list->setCurrentIndex(m_model->index(0, 0));
                      });
}

void SearchPage::showNothing(const QString& why)
{
    m_searching.abandon();
    m_model->setHits({}, nullptr);
    m_list->setEmptyText(why);
    m_status->setFullText({});
}

void SearchPage::open(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    const auto& hit = m_model->hitAt(index);
    m_navigator.showDocument(hit.key, {.line = hit.line, .match = fromUtf8Lossy(hit.match)});
}

} // namespace bindery::gui
