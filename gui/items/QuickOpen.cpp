#include "gui/items/QuickOpen.h"

#include "model/Tr.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace bindery::gui {

QuickOpen::QuickOpen(std::shared_ptr<const ItemCatalogue> catalogue, std::function<void(const std::string&)> open,
                     QWidget* parent)
    : QDialog(parent)
    , m_catalogue(std::move(catalogue))
    , m_open(std::move(open))
    , m_model(new RowModel({Tr::tr("Title"), Tr::tr("Where")}, this))
    , m_view(new RowView(m_model, Tr::tr("Matches"), "matches"))
{
    setObjectName("quickOpenDialog");
    setWindowTitle(Tr::tr("Go to Title"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(em(this, 42), em(this, 22));
    auto* text = new QLineEdit;
    text->setAccessibleName(Tr::tr("Title"));
    text->setPlaceholderText(Tr::tr("Type some letters of a title or an alias"));
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setColumns(0, 14);
    m_view->setEmptyText(Tr::tr("No title is like that."));
    auto* layout = makePageLayout(this);
    layout->addWidget(text);
    layout->addWidget(m_view);
    connect(text, &QLineEdit::textChanged, this, &QuickOpen::lookUp);
    connect(text, &QLineEdit::returnPressed, this, &QuickOpen::openCurrent);
    connect(m_view, &QTreeView::clicked, this, &QuickOpen::openCurrent);
    lookUp({});
}

void QuickOpen::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const auto next = m_model->index(m_view->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1), 0);
        m_view->setCurrentIndex(next.isValid() ? next : m_view->currentIndex());
    } else {
        QDialog::keyPressEvent(event);
    }
}

void QuickOpen::lookUp(const QString& text)
{
    constexpr std::size_t most = 100;
    m_search.start(
        [catalogue = m_catalogue, text] {
            std::vector<RowGroup> rows;
            for (const auto& [index, alias] : catalogue->lookUp(text, most)) {
                const auto& item = catalogue->inspection().items[index];
                const auto title = excerpt(item.title, 200);
                rows.push_back({{{alias.empty() ? title : Tr::tr("%1 (also called “%2”)").arg(title, excerpt(alias)),
                                  escapedForDisplay(item.key)},
                                 catalogue->hasWarning(item) ? Tone::Warning : toneOf(item.state),
                                 item.key}});
            }
            return rows;
        },
        [this](std::vector<RowGroup> rows) {
            m_model->setRows(std::move(rows));
            m_view->setCurrentIndex(m_model->index(0, 0));
            if (m_openWhenFound)
                openCurrent();
        });
}

void QuickOpen::openCurrent()
{
    m_openWhenFound = m_search.isRunning();
    if (m_openWhenFound || !m_view->currentIndex().isValid())
        return;
    m_open(keyOf(m_view->currentIndex()));
    accept();
}

} // namespace bindery::gui
