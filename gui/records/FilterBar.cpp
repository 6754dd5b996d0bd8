#include "gui/records/FilterBar.h"

#include "gui/common/Widgets.h"
#include "gui/records/Histogram.h"
#include "model/Tr.h"
#include "model/io/Text.h"
#include "model/records/Lookup.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace bindery::gui {
namespace {

QString counted(const QString& label, std::size_t count)
{
    return Tr::tr("%1 (%2)").arg(label, QLocale().toString(qulonglong{count}));
}

/// An entry of the list of states and findings: a facet's bit, or -1 less a state.
qlonglong choiceOf(const ItemFilter& filter)
{
    return filter.state ? -1 - static_cast<qlonglong>(*filter.state) : filter.facets;
}

void fillStates(QComboBox& combo, const RecordOutline& outline, qlonglong chosen)
{
    const auto& set = outline.set;
    const auto& inspection = set.catalogue->inspection();
    const auto& facets = outline.facetCounts;
    combo.clear();
    const auto add = [&](const QString& label, std::size_t count, qlonglong choice) {
        if (count > 0 || choice == chosen || choice == 0)
            combo.addItem(counted(label, count), choice);
    };
    add(Tr::tr("All"), set.rows.size(), 0);
    for (const auto& [state, label] :
         {std::pair(ItemState::Failed, Tr::tr("Failing")), std::pair(ItemState::Unmeasured, Tr::tr("Not checked")),
          std::pair(ItemState::Ok, Tr::tr("Sound"))})
        add(label, outline.stateCounts.at(static_cast<std::size_t>(state)), choiceOf({.state = state}));
    for (std::size_t facet = 0; facet < facets.size(); ++facet)
        add(inspection.facets[facet].label, facets[facet], 1LL << facet);
}

} // namespace

FilterBar::FilterBar(Lens& lens)
    : m_lens(lens)
    , m_collection(makeCombo(Tr::tr("Collection"), "recordCollection"))
    , m_text(new QLineEdit)
    , m_show(makeCombo(Tr::tr("Show"), "recordState"))
    , m_field(makeCombo(Tr::tr("Field"), "recordField"))
    , m_value(makeCombo(Tr::tr("Value"), "recordValue"))
    , m_counts(new ElidedLabel(TextStyle::Muted))
    , m_clear(makeLink(Tr::tr("Show all"), [this] { m_lens.setFilter({}); }))
    , m_textLengths(new Histogram(
          Tr::tr("Characters"), "textLengths",
          [this](Histogram::Bars bars) { change([&](RecordFilter& filter) { filter.textLengths = bars; }); }))
    , m_vectorLengths(new Histogram(Tr::tr("Vector length"), "vectorLengths", [this](Histogram::Bars bars) {
        change([&](RecordFilter& filter) { filter.vectorLengths = bars; });
    }))
{
    m_text->setObjectName("recordFilter");
    m_text->setAccessibleName(Tr::tr("Filter"));
    m_text->setPlaceholderText(Tr::tr("Filter by title, id or source"));
    m_text->setClearButtonEnabled(true);
    m_value->setEditable(true);
    m_value->setInsertPolicy(QComboBox::NoInsert);
    m_value->setCompleter(nullptr);
    m_value->lineEdit()->setPlaceholderText(Tr::tr("Any value"));
    m_value->lineEdit()->setAccessibleName(m_value->accessibleName());
    m_value->lineEdit()->setClearButtonEnabled(true);
    m_counts->setObjectName("recordCounts");
    m_clear->setObjectName("clearFilter");
    auto* choices = new QHBoxLayout;
    choices->addWidget(m_collection, 3);
    choices->addWidget(m_text, 4);
    choices->addWidget(m_show, 3);
    choices->addWidget(m_field, 2);
    choices->addWidget(m_value, 3);
    auto* figures = new QHBoxLayout;
    figures->setSpacing(em(this, 1.2));
    figures->addWidget(m_counts, 1);
    for (auto* widget : std::initializer_list<QWidget*>{m_clear, m_textLengths, m_vectorLengths})
        figures->addWidget(widget);
    figures->addStrut(em(this, 2.5));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(choices);
    layout->addLayout(figures);
    connectChoices();
    connect(&lens, &Lens::setChanged, this, &FilterBar::fillChoices);
    connect(&lens, &Lens::filterChanged, this, &FilterBar::showFilter);
    connect(&lens, &Lens::outlineChanged, this, &FilterBar::showFilter);
    connect(&lens, &Lens::selectionChanged, this, &FilterBar::showCounts);
}

void FilterBar::leadTo(QWidget* view)
{
    connect(m_text, &QLineEdit::returnPressed, view, [view] { view->setFocus(); });
}

void FilterBar::connectChoices()
{
    connect(m_collection, &QComboBox::currentIndexChanged, this, [this] {
        if (!m_isShowing)
            m_lens.showCollection(m_collection->currentData().toByteArray().toStdString());
    });
    connect(m_text, &QLineEdit::textChanged, this,
            [this](const QString& text) { change([&](RecordFilter& filter) { filter.items.text = text; }); });
    connect(m_show, &QComboBox::currentIndexChanged, this, [this] {
        change([choice = m_show->currentData().toLongLong()](RecordFilter& filter) {
            filter.items.state = choice < 0 ? std::optional(static_cast<ItemState>(-1 - choice)) : std::nullopt;
            filter.items.facets = static_cast<std::uint32_t>(std::max(choice, 0LL));
        });
    });
    connect(m_field, &QComboBox::currentIndexChanged, this, [this] {
        if (!m_isShowing)
            showFilter();
    });
    connect(m_value, &QComboBox::editTextChanged, this, [this](const QString& text) {
        change([&](RecordFilter& filter) {
            if (text.isEmpty())
                filter.values.erase(m_field->currentText());
            else
                filter.values[m_field->currentText()] = {text, m_value->findText(text) >= 0};
        });
    });
}

void FilterBar::change(const std::function<void(RecordFilter&)>& edit)
{
    if (m_isShowing)
        return;
    auto filter = m_lens.filter();
    edit(filter);
    m_lens.setFilter(std::move(filter));
}

void FilterBar::fillChoices()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const auto& set = m_lens.set();
    m_collection->clear();
    m_hasStates = false;
    if (set.collection == nullptr)
        return;
    const auto& inspection = set.catalogue->inspection();
    for (const auto* each : collectionsOf(inspection))
        m_collection->addItem(counted(each->title, itemsOf(inspection, *each).size()),
                              QByteArray::fromStdString(each->key));
    m_collection->setCurrentIndex(m_collection->findData(QByteArray::fromStdString(set.collection->key)));
    m_collection->setVisible(nameInStream(*set.collection).has_value());
}

void FilterBar::fillValues()
{
    constexpr std::size_t mostValues = 200;
    const auto& fields = m_lens.outline()->data->fields;
    const auto chosen = m_field->currentText();
    QStringList names;
    std::ranges::transform(fields, std::back_inserter(names), [](const auto& field) { return field->name; });
    if (names.size() != m_field->count()
        || !std::ranges::all_of(names, [this](const QString& name) { return m_field->findText(name) >= 0; })) {
        m_field->clear();
        m_field->addItems(names);
        m_field->setCurrentText(chosen);
    }
    for (auto* combo : {m_field, m_value})
        combo->setVisible(!fields.empty());
    const auto field = std::ranges::find(fields, m_field->currentText(), [](const auto& each) { return each->name; });
    if (field == fields.end() || std::exchange(m_listed, *field) == *field)
        return;
    RecordColumn common{.isNumeric = m_listed->isNumeric};
    for (const auto value : m_listed->commonest(mostValues))
        common.values.push_back(m_listed->values[value]);
    m_value->clear();
    for (const auto value : common.valuesInOrder()) {
        if (value != RecordColumn::none)
            m_value->addItem(common.textOf(value));
    }
    m_value->setCurrentIndex(-1);
}

void FilterBar::showFilter()
{
    const auto& filter = m_lens.filter();
    const QScopedValueRollback showing(m_isShowing, true);
    if (m_text->text() != filter.items.text)
        m_text->setText(filter.items.text);
    m_clear->setVisible(!filter.isEmpty());
    showCounts();
    // Its entries stand for the facets of one inspection.
    m_show->setEnabled(m_lens.outline() != nullptr);
    if (!m_lens.outline())
        return;
    const auto choice = choiceOf(filter.items);
    if (!std::exchange(m_hasStates, true) || m_show->findData(choice) < 0)
        fillStates(*m_show, *m_lens.outline(), choice);
    m_show->setCurrentIndex(m_show->findData(choice));
    fillValues();
    const auto value = filter.values.find(m_field->currentText());
    if (const auto text = value != filter.values.end() ? value->second.text : QString();
        text != m_value->currentText()) {
        m_value->setCurrentIndex(m_value->findText(text));
        m_value->setEditText(text);
    }
    m_textLengths->display(m_lens.outline()->data->textLengths, filter.textLengths);
    m_vectorLengths->display(m_lens.outline()->data->vectorLengths, filter.vectorLengths);
}

void FilterBar::showCounts()
{
    const auto total = m_lens.set().rows.size();
    const auto passed = m_lens.outline() ? m_lens.outline()->passed : total;
    QStringList parts{
        passed == total
            ? Tr::tr("%Ln record(s)", nullptr, plural(total))
            : Tr::tr("%1 of %Ln record(s)", nullptr, plural(total)).arg(QLocale().toString(qulonglong{passed}))};
    if (m_lens.selectedCount() > 1)
        parts << Tr::tr("%Ln selected", nullptr, plural(m_lens.selectedCount()));
    for (const auto& [name, value] : m_lens.filter().values)
        parts << Tr::tr("%1: %2").arg(name, value.text);
    if (!m_lens.problem().isEmpty())
        parts << m_lens.problem();
    m_counts->setFullText(parts.join("  ·  "));
}

} // namespace bindery::gui
