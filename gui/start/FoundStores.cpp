#include "gui/start/FoundStores.h"

#include "gui/common/Banner.h"
#include "gui/session/Actions.h"
#include "gui/session/Dismissals.h"
#include "gui/session/Settings.h"
#include "gui/start/ReclaimAllDialog.h"
#include "model/Tr.h"
#include "model/discovery/KnownStores.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "model/store/Labels.h"

#include <QDir>
#include <QLineEdit>
#include <QShortcut>

namespace bindery::gui {
namespace {

enum FoundColumn : std::uint8_t {
    NameColumn,
    PlaceColumn,
    FormatColumn,
    HealthColumn,
    SizeColumn,
    ReclaimableColumn,
    OldColumn
};

/// The folder that holds it, from the home folder if it lies there.
QString placeOf(const std::string& location)
{
    const auto folder = parentOf(location);
    const auto inHome = pathBelow(QDir::homePath().toStdString(), folder);
    return escapedForDisplay(inHome ? joinPath("~", *inHome) : folder);
}

} // namespace

struct FoundStores::Searched {
    Discovery discovery;
    QStringList problems;

    static Searched in(const std::string& folder, Progress& progress)
    {
        auto found = folder.empty() ? discoverInUsualPlaces({}, progress) : discoverBelow(folder, progress);
        if (!found)
            return {{}, {Tr::tr("“%1” cannot be read. %2.").arg(escapedForDisplay(folder), found.error().cause)}};
        Searched searched{std::move(*found)};
        if (const auto& unsearched = searched.discovery.unsearched; !unsearched.empty())
            searched.problems << Tr::tr("%n folder(s) could not be searched.", nullptr, plural(unsearched.size()))
                              << Tr::tr("%1.").arg(unsearched.front().text());
        if (const auto kept = folder.empty() ? Result<>() : rememberStores(searched.discovery.stores); !kept)
            searched.problems << Tr::tr("These stores will not be remembered. %1.").arg(kept.error().text());
        return searched;
    }
};

FoundStores::FoundStores(const Actions& actions, FileSystem& fileSystem, Clock& clock,
                         const std::function<void(const Store&)>& open)
    : m_fileSystem(fileSystem)
    , m_clock(clock)
    , m_heading(new ElidedLabel(TextStyle::Heading))
    , m_usual(makeButton(Tr::tr("Back to the Usual Places"), "usualPlaces"))
    , m_problem(new Banner("searchProblem", true))
    , m_model(new RowModel({Tr::tr("Store"), Tr::tr("Place"), Tr::tr("Format"), Tr::tr("Health"), Tr::tr("Size"),
                            Tr::tr("Reclaimable"), Tr::tr("Old versions")},
                           this))
    , m_view(new RowView(m_model, Tr::tr("Stores that were found"), "foundStores"))
    , m_details(makeLabel())
    , m_status(new ElidedLabel(TextStyle::Muted))
    , m_stop(makeButton(Tr::tr("Stop"), "stopSearching"))
    , m_relist(makeButton({}, "relistStores"))
    , m_drop(makeButton({}, "dropStores"))
    , m_reclaim(makeButton(Tr::tr("Reclaim All…"), "reclaimAll"))
{
    auto* choose = makeButton(Tr::tr("Search a Folder…"), "startDiscover");
    auto* filter = m_view->makeFilter("foundFilter");
    m_view->setRootIsDecorated(false);
    m_view->setColumns(PlaceColumn, 15);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->allowSorting();
    m_details->setObjectName("foundDetails");
    // The table must not jump as the selection moves between short and long verdicts.
    m_details->setMinimumHeight(em(this, 3.2));
    m_stop->setShortcut(Qt::Key_Escape);
    m_status->setObjectName("foundStatus");
    m_status->setMinimumHeight(m_stop->sizeHint().height());

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_usual);
    top->addWidget(choose);
    auto* card = new Sheet;
    (new QHBoxLayout(card))->addWidget(m_details);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    for (auto* button : {m_stop, m_relist, m_drop, m_reclaim})
        bottom->addWidget(button);
    auto* layout = makePageLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_problem);
    layout->addWidget(filter);
    layout->addWidget(m_view, 1);
    layout->addWidget(card);
    layout->addLayout(bottom);

    connect(choose, &QPushButton::clicked, actions.discover, &QAction::trigger);
    connect(m_usual, &QPushButton::clicked, this, [this] { search({}); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_progress->cancel(); });
    connect(m_drop, &QPushButton::clicked, this, &FoundStores::dropSelected);
    new QShortcut(QKeySequence::Delete, m_view, m_drop, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_relist, &QPushButton::clicked, this, [this] {
        Settings settings;
        for (const auto& store : m_unlisted)
            settings.setUnlisted(store, false);
        restart();
    });
    connect(m_reclaim, &QPushButton::clicked, this, &FoundStores::reclaimAll);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FoundStores::showStatus);
    connect(&m_progressTimer, &QTimer::timeout, this, &FoundStores::showStatus);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &FoundStores::showCurrent);
    connect(m_model, &RowModel::layoutChanged, this, &FoundStores::showCurrent);
    connect(m_view, &QTreeView::activated, this,
            [this, open](const QModelIndex& index) { open(Store(m_entries.at(m_model->topOf(index)).store)); });
    connect(actions.rescan, &QAction::triggered, this, &FoundStores::restart);
    connect(actions.find, &QAction::triggered, this, [this, filter] {
        if (isVisible())
            filter->setFocus();
    });
}

FoundStores::~FoundStores()
{
    m_progress->cancel();
}

void FoundStores::search(const std::string& folder)
{
    m_folder = folder;
    restart();
    m_view->setFocus();
}

void FoundStores::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) != isActive)
        restart();
}

void FoundStores::restart()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_job.abandon();
    m_progressTimer.stop();
    if (!m_isActive)
        return;
    m_heading->setFullText(m_folder.empty() ? Tr::tr("Stores on this computer")
                                            : Tr::tr("Stores below %1").arg(escapedForDisplay(m_folder)));
    m_usual->setVisible(!m_folder.empty());
    m_problem->hide();
    m_entries.clear();
    m_unlisted.clear();
    m_checked = 0;
    m_isListed = false;
    m_job.start([folder = m_folder, progress = m_progress] { return Searched::in(folder, *progress); },
                [this](const Searched& searched) { showFound(searched); });
    m_view->setEmptyText(Tr::tr("Searching…"));
    showRows();
    showStatus();
}

void FoundStores::showFound(const Searched& searched)
{
    m_isListed = true;
    const Settings settings;
    for (const auto& store : searched.discovery.stores) {
        if (settings.isUnlisted(store))
            m_unlisted.push_back(store);
        else
            m_entries.push_back({store});
    }
    if (!searched.problems.isEmpty())
        m_problem->announce(Tone::Warning, searched.problems.join(' '));
    const auto nothing = m_folder.empty()
                             ? Tr::tr("No store is in the usual places. Search the folder that holds your projects.")
                             : Tr::tr("No store was found here. A plain folder of Markdown files is not listed, but "
                                      "you can open it.");
    m_view->setEmptyText(m_progress->cancelled() ? Tr::tr("The search was stopped before it found a store.") : nothing);
    showRows();
    checkNext();
}

void FoundStores::checkNext()
{
    if (m_checked < m_entries.size() && !m_progress->cancelled()) {
        m_job.start([store = m_entries[m_checked].store, progress = m_progress, &fileSystem = m_fileSystem,
                     &clock = m_clock] { return summarise(store, {fileSystem, clock, *progress}, markDismissed); },
                    [this](std::optional<Summary> summary) {
                        if (summary) {
                            m_entries[m_checked].summary = std::move(summary);
                            m_model->setRow(m_checked, rowOf(m_entries[m_checked]));
                            ++m_checked;
                        }
                        checkNext();
                    });
    } else {
        m_model->rearrange();
    }
    showStatus();
    showCurrent();
}

Row FoundStores::rowOf(const Entry& entry) const
{
    const auto location = locationOf(entry.store);
    Row row{{storeName(entry.store),
             placeOf(location),
             vocabularyOf(entry.store).format,
             Tr::tr("Not checked"),
             {},
             {},
             {}},
            Tone::Unknown,
            location,
            location};
    if (const auto& summary = entry.summary) {
        row.cells[HealthColumn] = summary->health();
        row.tone = summary->tone;
        row.numbers[HealthColumn] = (static_cast<std::int64_t>(summary->verdict) << 32) + plural(summary->problems);
        for (const auto& [column, bytes] :
             {std::pair(SizeColumn, summary->bytes), std::pair(ReclaimableColumn, summary->reclaimableBytes),
              std::pair(OldColumn, summary->oldVersionBytes)}) {
            row.cells[column] = bytes > 0 ? sizeText(bytes) : QStringLiteral("–");
            row.numbers[column] = static_cast<std::int64_t>(bytes);
        }
    }
    return row;
}

void FoundStores::showRows()
{
    if (m_view->currentIndex().isValid())
        m_lastSelected = keyOf(m_view->currentIndex());
    std::vector<RowGroup> rows;
    rows.reserve(m_entries.size());
    for (const auto& entry : m_entries)
        rows.push_back({rowOf(entry)});
    m_model->setRows(std::move(rows));
    const auto kept = m_model->find(m_lastSelected);
    m_view->setCurrentIndex(kept.isValid() ? kept : m_model->index(0, 0));
    showCurrent();
}

std::uint64_t FoundStores::sumOf(std::uint64_t Summary::* figure) const
{
    std::uint64_t sum = 0;
    for (const auto& entry : m_entries)
        sum += entry.summary ? *entry.summary.*figure : 0;
    return sum;
}

QString FoundStores::statusText() const
{
    if (isBusy())
        return m_isListed ? Tr::tr("Checking store %1 of %2").arg(m_checked + 1).arg(m_entries.size())
                          : m_progress->text();
    if (m_progress->cancelled())
        return Tr::tr("The search was stopped, so this list may be incomplete.");
    return m_entries.empty()
               ? QString()
               : foundSentence(m_entries.size(), sumOf(&Summary::reclaimableBytes), sumOf(&Summary::oldVersionBytes));
}

void FoundStores::showStatus()
{
    m_status->setFullText(statusText());
    m_stop->setVisible(isBusy());
    const auto selected = static_cast<int>(m_view->selectionModel()->selectedRows().size());
    m_drop->setText(selected > 1 ? Tr::tr("Drop %n from List", nullptr, selected) : Tr::tr("Drop from List"));
    m_drop->setVisible(selected > 0);
    m_relist->setText(Tr::tr("List %n Dropped", nullptr, plural(m_unlisted.size())));
    m_relist->setVisible(!m_unlisted.empty());
    m_reclaim->setVisible(!isBusy() && sumOf(&Summary::reclaimableBytes) > 0);
    m_view->setColumnHidden(OldColumn, sumOf(&Summary::oldVersionBytes) == 0);
    if (!isBusy())
        m_progressTimer.stop();
    else if (!m_progressTimer.isActive())
        m_progressTimer.start(100);
}

void FoundStores::dropSelected()
{
    std::set<std::size_t, std::greater<>> places;
    for (const auto& index : m_view->selectionModel()->selectedRows())
        places.insert(m_model->topOf(index));
    // The store that is being checked may be among them.
    m_job.abandon();
    Settings settings;
    for (const auto place : places) {
        settings.setUnlisted(m_unlisted.emplace_back(m_entries[place].store), true);
        m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(place));
        m_checked -= place < m_checked ? 1U : 0U;
    }
    showRows();
    checkNext();
}

void FoundStores::reclaimAll()
{
    std::vector<Store> stores;
    for (const auto& [store, summary] : m_entries) {
        if (summary && summary->reclaimableBytes > 0)
            stores.push_back(store);
    }
    auto* dialog = new ReclaimAllDialog(std::move(stores), m_fileSystem, m_clock, this);
    connect(dialog, &QDialog::finished, this, &FoundStores::restart);
    dialog->open();
}

void FoundStores::showCurrent()
{
    const auto index = m_view->currentIndex();
    m_details->parentWidget()->setVisible(index.isValid());
    if (!index.isValid())
        return;
    const auto& [store, summary] = m_entries.at(m_model->topOf(index));
    m_details->setText(escapedForDisplay(locationOf(store)) + '\n'
                       + (summary ? summary->sentence : Tr::tr("It has not been checked. Open it to do so now.")));
}

} // namespace bindery::gui
