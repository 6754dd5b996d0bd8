#include "gui/query/QueryPage.h"

#include "gui/common/Focus.h"
#include "gui/common/ProgramEnd.h"
#include "gui/session/Settings.h"
#include "model/Tr.h"
#include "model/records/Lookup.h"
#include "model/records/QueryVector.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace bindery::gui {
namespace {

using Cause = Retrieval::Expected::Cause;

QLineEdit* makeField(const char* objectName, const QString& accessibleName, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    // Qt would cut a pasted vector at 32,767 characters.
    field->setMaxLength(INT_MAX);
    return field;
}

std::vector<RowGroup> rowsOf(const Inspection& inspection, const Retrieval& retrieval, const std::vector<Scored>& hits,
                             const Lens& lens)
{
    std::vector<RowGroup> rows;
    for (const auto& hit : hits) {
        const auto& item = inspection.items[hit.item];
        const auto title = excerpt(item.title, 200);
        const auto tone = retrieval.isMissedByOwner(hit)    ? Tone::Warning
                          : isSurplusCopy(inspection, item) ? Tone::Note
                                                            : Tone::Good;
        QStringList marks{retrieval.marksOf(inspection, hit)};
        // The owner knows nothing of the filter, so the hit keeps its rank.
        if (const auto row = rowOf(lens.set().rows, item.key); row && !lens.passes(*row))
            marks << Tr::tr("Outside the filter");
        marks.removeAll({});
        rows.push_back({{{QString::number(rows.size() + 1),
                          hit.chunk ? Tr::tr("%1 of %2").arg(Tr::tr("Chunk %1").arg(*hit.chunk), title) : title,
                          QLocale().toString(double{hit.distance}, 'g', 4), marks.join(Tr::tr(", "))},
                         tone,
                         item.key}});
    }
    return rows;
}

QString hint()
{
    return Tr::tr("Ask with a record, a vector or a text, and see which records are nearest.");
}

} // namespace

QueryPage::QueryPage(Navigator& navigator, Settings& settings, Lens& lens)
    : m_navigator(navigator)
    , m_settings(settings)
    , m_lens(lens)
    , m_form(new QFormLayout)
    , m_source(new QComboBox)
    , m_input(makeField("queryInput", Tr::tr("Query"), {}))
    , m_ask(makeButton({}, "ask"))
    , m_command(makeField("embedCommand", Tr::tr("Embedding command"),
                          Tr::tr("It gets the text on standard input, and prints a JSON array of numbers")))
    , m_collection(new QComboBox)
    , m_expected(makeField("expectedRecord", Tr::tr("Expected record"),
                           Tr::tr("The id of a record that should come back, if you have one in mind")))
    , m_answer(new Banner("queryAnswer", false))
    , m_exact(makeColumn(Tr::tr("The nearest of all"), "exactHits"))
    , m_owners(makeColumn(Tr::tr("What the search graph returns"), "ownerHits"))
    , m_summary(makeLabel({}, TextStyle::Muted))
    , m_showOnMap(makeButton(Tr::tr("Show on the Map"), "hitsOnMap"))
{
    m_summary->setObjectName("querySummary");
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_exact.panel, 1);
    columns->addWidget(m_owners.panel, 1);
    auto* layout = makePageLayout(this);
    layout->addLayout(makeForm());
    layout->addWidget(m_answer);
    layout->addLayout(columns, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_summary, 1);
    bottom->addWidget(m_showOnMap);
    layout->addLayout(bottom);
    setFirstStop(*this, m_input);
    m_command->setText(m_settings.embeddingCommand());

    connect(m_source, &QComboBox::currentIndexChanged, this, [this] {
        m_input->clear();
        showForm();
    });
    connect(m_showOnMap, &QPushButton::clicked, this, [this] {
        if (m_exact.view->selectionModel()->selectedRows().size() < 2)
            m_exact.view->selectAll();
        m_navigator.showMap();
    });
    connect(m_collection, &QComboBox::activated, this, [this] {
        if (const auto found = findCollection(*m_inspection, m_collection->currentData().toByteArray().toStdString()))
            m_lens.showCollection((*found)->key);
    });
    connect(&lens, &Lens::setChanged, this, &QueryPage::showCollection);
    connect(&lens, &Lens::outlineChanged, this, &QueryPage::showHits);
    connect(&lens, &Lens::selectionChanged, this, &QueryPage::showSelection);
    connect(m_ask, &QPushButton::clicked, this, [this] { m_asking.isRunning() ? showNothing(hint()) : ask(); });
    for (auto* field : {m_input, m_command, m_expected})
        connect(field, &QLineEdit::returnPressed, this, &QueryPage::ask);
    showNothing(hint());
}

QueryPage::~QueryPage()
{
    m_progress->cancel();
}

QLayout* QueryPage::makeForm()
{
    m_source->setObjectName("querySource");
    m_source->setAccessibleName(Tr::tr("Ask with"));
    m_source->addItems({Tr::tr("A record"), Tr::tr("A vector"), Tr::tr("A text")});
    m_collection->setObjectName("queryCollection");
    m_collection->setAccessibleName(Tr::tr("Collection"));
    m_ask->setMinimumWidth(em(this, 6));
    auto* first = new QHBoxLayout;
    first->addWidget(m_source);
    first->addWidget(m_input, 1);
    first->addWidget(m_ask);
    const auto labelFor = [](const QWidget* field) {
        auto* label = makeLabel(Tr::tr("%1:").arg(field->accessibleName()));
        label->setWordWrap(false);
        return label;
    };
    m_form->addRow(labelFor(m_source), first);
    for (auto* field : std::initializer_list<QWidget*>{m_command, m_collection, m_expected})
        m_form->addRow(labelFor(field), field);
    return m_form;
}

QueryPage::Column QueryPage::makeColumn(const QString& heading, const char* objectName)
{
    auto* model = new RowModel({Tr::tr("Rank"), Tr::tr("Record"), Tr::tr("Distance"), Tr::tr("Note")}, this);
    const Column column{new QWidget, model, new RowView(model, heading, objectName)};
    column.view->setRootIsDecorated(false);
    column.view->setColumns(1, 10);
    auto* layout = new QVBoxLayout(column.panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeLabel(heading, TextStyle::Heading));
    layout->addWidget(column.view);
    connect(column.view, &QTreeView::activated, this,
            [this](const QModelIndex& index) { m_navigator.showDocument(keyOf(index), {}); });
    connect(column.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, view = column.view] { tellSelection(*view); });
    return column;
}

void QueryPage::tellSelection(const RowView& view)
{
    if (m_isShowing)
        return;
    const auto& rows = m_lens.set().rows;
    std::vector<bool> selection(rows.size());
    for (const auto& index : view.selectionModel()->selectedRows()) {
        if (const auto row = rowOf(rows, keyOf(index)))
            selection[*row] = true;
    }
    m_lens.select(std::move(selection), rowOf(rows, keyOf(view.currentIndex())), &view);
}

void QueryPage::showSelection(const QObject* origin)
{
    const QScopedValueRollback showing(m_isShowing, true);
    for (const auto& [panel, model, view] : {m_exact, m_owners}) {
        QItemSelection selection;
        for (int line = 0; line < model->rowCount(); ++line) {
            const auto index = model->index(line, 0);
            if (const auto row = rowOf(m_lens.set().rows, keyOf(index)); row && m_lens.selection()[*row])
                selection.select(index, index);
        }
        if (view != origin)
            view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void QueryPage::showCollection()
{
    if (const auto* collection = m_lens.set().collection)
        m_collection->setCurrentIndex(m_collection->findData(QByteArray::fromStdString(collection->collection)));
}

QueryPage::Source QueryPage::source() const
{
    return static_cast<Source>(m_source->currentIndex());
}

void QueryPage::showForm()
{
    m_input->setPlaceholderText(QStringList{Tr::tr("The id of a record"), Tr::tr("A JSON array, such as [0.1, 0.2]"),
                                            Tr::tr("A question, as your application would ask it")}
                                    .at(m_source->currentIndex()));
    m_form->setRowVisible(m_command, source() == Source::Text);
    m_form->setRowVisible(m_collection, m_collection->count() > 1);
    m_ask->setText(m_asking.isRunning() ? Tr::tr("Stop") : Tr::tr("Ask"));
}

void QueryPage::display(std::shared_ptr<const Inspection> inspection, bool isAnotherStore)
{
    const bool isSameScan = m_inspection && inspection && m_inspection->details == inspection->details;
    m_inspection = std::move(inspection);
    if (isSameScan)
        return;
    m_collection->clear();
    for (const auto* each : m_inspection ? collectionsOf(*m_inspection) : std::vector<const ExtraDocument*>())
        m_collection->addItem(escapedForDisplay(each->collection), QByteArray::fromStdString(each->collection));
    showCollection();
    if (isAnotherStore) {
        m_input->clear();
        m_expected->clear();
    }
    showNothing(hint());
}

void QueryPage::askAbout(const Item& item)
{
    m_source->setCurrentIndex(static_cast<int>(Source::Record));
    m_lens.reach(item.key);
    for (auto* field : {m_input, m_expected})
        field->setText(fromUtf8Lossy(item.id));
    ask();
}

void QueryPage::ask()
{
    if (!m_inspection || m_input->text().trimmed().isEmpty())
        return;
    showNothing(Tr::tr("Searching…"));
    if (m_inspection->isPartial() || m_inspection->unreadable)
        return showNothing(Tr::tr("The store has not been read in full, so it cannot be asked."));
    if (source() == Source::Text && m_command->text().trimmed().isEmpty()) {
        m_command->setFocus();
        return showNothing(
            Tr::tr("Bindery has no model of its own. Give the command that embeds a text for this store."));
    }
    if (source() == Source::Text)
        m_settings.setEmbeddingCommand(m_command->text());
    m_asking.start(
        [inspection = m_inspection, from = source(), input = m_input->text(), command = m_command->text(),
         // A command must be ended before the program is.
         delay = source() == Source::Text ? delayProgramEnd() : nullptr, progress = m_progress,
         asked = Question{.collection = m_collection->currentData().toByteArray().toStdString(),
                          .expected = m_expected->text().trimmed().toStdString()}]() -> Result<Retrieval> {
            auto question = asked;
            Result<Vector> vector;
            if (from == Source::Record)
                question.item = input.trimmed().toStdString();
            else if (from == Source::Vector)
                vector = vectorInText(input);
            else
                vector = embedWith(command, input.toStdString(), usualEmbeddingLimit, *progress);
            BINDERY_TRY(vector);
            question.vector = std::move(*vector);
            return retrieve(*inspection, question, *progress);
        },
        [this, inspection = m_inspection](const Result<Retrieval>& retrieval) {
            showNothing(hint());
            if (retrieval)
                showAnswer(inspection, *retrieval);
            else
                m_answer->announce(Tone::Bad, asSentence(retrieval.error().text()));
        });
    showForm();
}

void QueryPage::stop()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_asking.abandon();
}

void QueryPage::showHits()
{
    const auto& [inspection, retrieval] = m_answered;
    if (!inspection)
        return;
    const QScopedValueRollback showing(m_isShowing, true);
    m_exact.model->setRows(rowsOf(*inspection, retrieval, retrieval.exact, m_lens));
    m_owners.model->setRows(rowsOf(*inspection, retrieval, retrieval.owners.value_or(std::vector<Scored>()), m_lens));
    showSelection(nullptr);
}

void QueryPage::showAnswer(const std::shared_ptr<const Inspection>& inspection, const Retrieval& retrieval)
{
    m_answered = {inspection, retrieval};
    showHits();
    m_showOnMap->setVisible(!retrieval.exact.empty());
    m_exact.view->setEmptyText(Tr::tr("The collection has no vector to compare with."));
    m_owners.panel->setVisible(retrieval.owners.has_value());
    m_summary->setText(retrieval.summary());
    if (const auto& expected = retrieval.expected)
        m_answer->announce(expected->cause == Cause::Returned ? Tone::Good : Tone::Warning,
                           Tr::tr("%1: %2").arg(excerpt(expected->item->id), expected->explanation));
}

void QueryPage::showNothing(const QString& why)
{
    stop();
    const QScopedValueRollback showing(m_isShowing, true);
    m_answered = {};
    m_showOnMap->hide();
    m_exact.model->setRows({});
    m_exact.view->setEmptyText(why);
    m_owners.model->setRows({});
    m_owners.panel->hide();
    m_answer->hide();
    m_summary->clear();
    showForm();
}

} // namespace bindery::gui
