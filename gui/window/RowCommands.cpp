#include "gui/window/RowCommands.h"

#include "gui/common/Banner.h"
#include "gui/common/Desktop.h"
#include "gui/common/Mnemonics.h"
#include "gui/common/RowView.h"
#include "gui/records/RecordView.h"
#include "gui/session/Actions.h"
#include "gui/session/Session.h"
#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/ReadOnlyTree.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenuBar>

namespace bindery::gui {
namespace {

/// The nearest folder that exists, from `path` up to `top`. A link in a store could lead anywhere, so none is followed.
std::string nearestFolder(const std::string& top, std::string_view path)
{
    const auto tree = ReadOnlyTree::open(top);
    while (!path.empty() && !(tree && tree->openFolder(path)))
        path = parentOf(path);
    return path.empty() ? top : joinPath(top, path);
}

} // namespace

RowCommands::RowCommands(QWidget& window, const Actions& actions, const Session& session, Banner& news)
    : QObject(&window)
    , m_session(session)
    , m_news(news)
{
    setObjectName("rowCommands");
    const auto update = [this, &actions] {
        actions.reveal->setEnabled(m_session.examination() || focusedPath().starts_with('/'));
        actions.sortBy->menuAction()->setEnabled(sortableHeader() != nullptr);
    };
    connect(qApp, &QApplication::focusChanged, this, [this, &window, update](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && now->window() == &window && qobject_cast<QMenuBar*>(now) == nullptr)
            m_focus = now;
        update();
    });
    for (auto* view : window.findChildren<QAbstractItemView*>()) {
        if (dynamic_cast<RowView*>(view) == nullptr && dynamic_cast<RecordView*>(view) == nullptr)
            continue;
        view->addActions({actions.copy, actions.reveal, actions.sortBy->menuAction()});
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
        connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, update);
    }
    connect(&session, &Session::examined, this, update);
    connect(actions.copy, &QAction::triggered, this, &RowCommands::copy);
    connect(actions.reveal, &QAction::triggered, this, &RowCommands::reveal);
    connect(actions.sortBy, &QMenu::aboutToShow, this, [this, &actions] { fillSortMenu(*actions.sortBy); });
    update();
}

QHeaderView* RowCommands::sortableHeader() const
{
    if (const auto* table = dynamic_cast<RecordView*>(m_focus.data()))
        return table->horizontalHeader();
    const auto* view = qobject_cast<QTreeView*>(m_focus);
    return view != nullptr && view->header()->sectionsClickable() ? view->header() : nullptr;
}

void RowCommands::fillSortMenu(QMenu& menu) const
{
    menu.clear();
    auto* header = sortableHeader();
    if (header == nullptr)
        return;
    const int sorted = header->sortIndicatorSection();
    const bool isDescending = sorted >= 0 && header->sortIndicatorOrder() == Qt::DescendingOrder;
    const auto add = [&](const QString& text, bool isChecked, int column, bool descends) {
        auto* action = menu.addAction(QString(), header, [header, column, descends] {
            header->setSortIndicator(column, descends ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        setTextWithFreeMnemonic(*action, text);
        action->setCheckable(true);
        action->setChecked(isChecked);
        return action;
    };
    // Picking the sorted column again brings back the list's own order.
    for (int column = 0; column < header->count(); ++column) {
        if (!header->isSectionHidden(column))
            add(header->model()->headerData(column, Qt::Horizontal).toString(), column == sorted,
                column == sorted ? -1 : column, isDescending);
    }
    menu.addSeparator();
    add(Tr::tr("Descending"), isDescending, sorted, !isDescending)->setEnabled(sorted >= 0);
}

void RowCommands::copy() const
{
    // Every widget that can copy does so on this key. Sent through the application, it would trigger the action again.
    QKeyEvent press(QEvent::KeyPress, Qt::Key_C, Qt::ControlModifier);
    if (QObject* focus = m_focus)
        focus->event(&press);
}

std::string RowCommands::focusedPath() const
{
    const auto* view = qobject_cast<QAbstractItemView*>(m_focus);
    return view != nullptr ? view->currentIndex().data(pathRole).toByteArray().toStdString() : "";
}

void RowCommands::reveal()
{
    const auto inspection = m_session.inspection();
    const auto store = inspection ? inspection->store : Store{.root = "/"};
    const auto path = focusedPath();
    // An absolute path that a store has named must not lead out of it.
    const auto relative = normalisedPath(path.starts_with('/') ? pathBelow(store.root, path).value_or("") : path);
    m_finding.start(
        [store, wanted = relative.value_or("")] {
            return nearestFolder(store.root, wanted.empty() ? store.content : wanted);
        },
        [this](const std::string& folder) {
            openOnDesktop(folder, this, [this](const QString& why) { m_news.announce(Tone::Warning, why); });
        });
}

} // namespace bindery::gui
