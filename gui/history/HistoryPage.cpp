#include "gui/history/HistoryPage.h"

#include "gui/common/Focus.h"
#include "gui/repair/RepairFlow.h"
#include "model/Tr.h"

#include <QLineEdit>

#include <ranges>

namespace bindery::gui {
namespace {

Tone toneOfRecord(const JournalEntry& record)
{
    if (record.isUnsettled() || record.state == JournalEntry::State::PartlyUndone)
        return Tone::Warning;
    if (!record.isReadable())
        return Tone::Unknown;
    return record.state == JournalEntry::State::Applied ? Tone::Good : Tone::Note;
}

RowGroup rowsOf(const JournalEntry& record)
{
    RowGroup group{{{Tr::tr("%1. %2").arg(QString::number(record.number), record.summary()), timeText(record.time),
                     record.stateLabel(), sizeText(record.heldBytes)},
                    toneOfRecord(record),
                    std::to_string(record.number),
                    {},
                    {{1, record.time.toMSecsSinceEpoch()}, {3, static_cast<std::int64_t>(record.heldBytes)}}}};
    for (const auto& entry : record.steps) {
        const bool isHeld = (entry.step.is<SetAside>() || !entry.step.changesData()) && !entry.skipped && !entry.purged
                            && record.state == JournalEntry::State::Applied;
        const auto state = isHeld ? Tr::tr("In quarantine") : QString();
        group.children.push_back({{entry.step.describe(),
                                   {},
                                   entry.purged ? Tr::tr("Purged") : state,
                                   isHeld ? sizeText(entry.step.bytes) : QString()},
                                  Tone::Plain,
                                  {},
                                  entry.step.path,
                                  {{3, isHeld ? static_cast<std::int64_t>(entry.step.bytes) : 0}}});
        if (!entry.problem.isEmpty())
            group.children.push_back({{entry.problem}, Tone::Warning});
    }
    return group;
}

} // namespace

HistoryPage::HistoryPage(RepairFlow& repairs)
    : m_model(new RowModel({Tr::tr("Repair"), Tr::tr("When"), Tr::tr("State"), Tr::tr("Kept")}, this))
    , m_view(new RowView(m_model, Tr::tr("History"), "history"))
    , m_filter(m_view->makeFilter("historyFilter"))
    , m_held(new ElidedLabel(TextStyle::Muted))
    , m_purge(makeButton(Tr::tr("Purge…"), "purge"))
    , m_undo(makeButton(Tr::tr("Undo This Repair…"), "undoSelected"))
{
    m_view->setColumns(0);
    m_view->allowSorting();
    setFirstStop(*this, m_view);
    auto* row = new QHBoxLayout;
    row->addWidget(m_held, 1);
    row->addWidget(m_purge);
    row->addWidget(m_undo);
    auto* layout = makePageLayout(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_view, 1);
    layout->addLayout(row);
    const auto updateUndo = [this] { m_undo->setEnabled(undoable().has_value()); };
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, updateUndo);
    connect(m_model, &RowModel::layoutChanged, this, updateUndo);
    connect(m_undo, &QPushButton::clicked, this, [this, &repairs] { repairs.confirmUndo(undoable()); });
    connect(m_purge, &QPushButton::clicked, this, [&repairs] { repairs.confirmPurge(); });
}

void HistoryPage::display(const RepairLog& history, bool isAnotherStore)
{
    // After a repair, the new entry is the one to look at.
    const bool keepsPlace = !isAnotherStore && history.records.size() == m_undoableByRow.size();
    const auto current = m_view->currentIndex();
    const auto selected = keepsPlace ? keyOf(current.parent().isValid() ? current.parent() : current) : "";
    if (!keepsPlace)
        m_filter->clear();
    std::vector<RowGroup> rows;
    m_undoableByRow.clear();
    for (const auto& record : std::views::reverse(history.records)) {
        rows.push_back(rowsOf(record));
        m_undoableByRow.push_back(record.canUndo() || record.isUnsettled() ? std::optional(record.number)
                                                                           : std::nullopt);
    }
    m_model->setRows(std::move(rows));
    m_view->setEmptyText(history.problem.value_or(
        Tr::tr("Bindery has not changed this store. Each repair will be listed here, ready to be undone.")));
    const auto newest = history.records.empty() ? "" : std::to_string(history.records.back().number);
    const auto wanted = m_model->find(selected.empty() ? newest : selected);
    m_view->expand(wanted);
    m_view->setCurrentIndex(wanted);
    m_held->setFullText(history.records.empty()
                            ? Tr::tr("Backups will be kept in %1.").arg(escapedForDisplay(history.path))
                            : Tr::tr("Backups and set-aside files take %1 in %2.")
                                  .arg(sizeText(history.heldBytes()), escapedForDisplay(history.path)));
    m_purge->setText(history.heldBytes() > 0 ? Tr::tr("Purge %1…").arg(sizeText(history.heldBytes()))
                                             : Tr::tr("Purge…"));
    m_purge->setEnabled(history.heldBytes() > 0);
    m_undo->setEnabled(undoable().has_value());
}

std::optional<int> HistoryPage::undoable() const
{
    const auto current = m_view->currentIndex();
    return current.isValid() ? m_undoableByRow.at(m_model->topOf(current)) : std::nullopt;
}

} // namespace bindery::gui
