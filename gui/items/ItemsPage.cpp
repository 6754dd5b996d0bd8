#include "gui/items/ItemsPage.h"

#include "gui/common/Focus.h"
#include "gui/items/DocumentPane.h"
#include "gui/records/FilterBar.h"
#include "gui/records/RecordPane.h"
#include "gui/session/Actions.h"
#include "model/Tr.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>

namespace bindery::gui {
namespace {

/// An entry's data identifies it across scans: a state as an int, anything else as bytes.
void refill(QComboBox* combo, const QString& everything, const QList<std::pair<QString, QVariant>>& entries,
            bool keepChoice)
{
    const QSignalBlocker quiet(combo);
    const auto chosen = combo->currentData();
    combo->clear();
    combo->addItem(everything);
    for (const auto& [label, data] : entries)
        combo->addItem(label, data);
    combo->setCurrentIndex(keepChoice && chosen.isValid() ? std::max(combo->findData(chosen), 0) : 0);
    combo->setEnabled(!entries.isEmpty());
}

QList<std::pair<QString, QVariant>> entriesOf(const std::vector<std::string>& names)
{
    QList<std::pair<QString, QVariant>> entries;
    for (const auto& name : names)
        entries.emplaceBack(excerpt(name, 60), QByteArray::fromStdString(name));
    return entries;
}

std::optional<std::string> chosenName(const QComboBox* combo)
{
    const auto data = combo->currentData();
    return data.typeId() == QMetaType::QByteArray ? std::optional(data.toByteArray().toStdString()) : std::nullopt;
}

} // namespace

ItemsPage::ItemsPage(Navigator& navigator, const Actions& actions, Lens& lens)
    : m_lens(lens)
    , m_back(actions.back)
    , m_forward(actions.forward)
    , m_text(new QLineEdit)
    , m_show(makeCombo(Tr::tr("Show"), "showFilter"))
    , m_order(makeCombo(Tr::tr("Order"), "order"))
    , m_type(makeCombo(Tr::tr("Type"), "typeFilter"))
    , m_tag(makeCombo(Tr::tr("Tag"), "tagFilter"))
    , m_model(new ItemModel(this))
    , m_view(new RowView(m_model, Tr::tr("Contents"), "items"))
    , m_list(new QWidget)
    , m_filters(new FilterBar(lens))
    , m_records(new RecordPane(navigator, lens))
    , m_document(new DocumentPane(navigator, actions))
{
    m_text->setObjectName("textFilter");
    m_text->setAccessibleName(Tr::tr("Filter"));
    m_text->setPlaceholderText(Tr::tr("Filter by title or path"));
    m_text->setClearButtonEnabled(true);
    // As in ItemOrder.
    m_order->addItems({Tr::tr("Sort by group"), Tr::tr("Sort by name"), Tr::tr("Problems first")});
    // Titles in one store often start alike.
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setHeaderHidden(true);
    m_view->setColumns(0, 10);
    m_filters->leadTo(m_records->view());

    auto* grid = new QGridLayout(m_list);
    setMirroredMargins(grid, 0, 0, em(this, 0.2), 0);
    grid->addWidget(m_text, 0, 0, 1, 2);
    grid->addWidget(m_show, 1, 0);
    grid->addWidget(m_order, 1, 1);
    grid->addWidget(m_type, 2, 0);
    grid->addWidget(m_tag, 2, 1);
    grid->addWidget(m_view, 3, 0, 1, 2);
    const auto makeSplitter = [](const char* name, QWidget* left, QWidget* right, int share) {
        auto* splitter = new QSplitter;
        splitter->setObjectName(name);
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(left);
        splitter->addWidget(right);
        splitter->setSizes({share, 10'000 - share});
        return splitter;
    };
    auto* layout = makePageLayout(this);
    layout->addWidget(m_filters);
    layout->addWidget(
        makeSplitter("recordsSplitter", m_records, makeSplitter("itemsSplitter", m_list, m_document, 3600), 6600), 1);

    connect(&lens, &Lens::selectionChanged, this, &ItemsPage::followLens);
    connect(&lens, &Lens::outlineChanged, this, &ItemsPage::pickFirstRecord);
    connect(m_text, &QLineEdit::textChanged, this, [this] { refilter(Pick::KeepDocument); });
    m_view->takeFocusFrom(*m_text);
    connect(m_order, &QComboBox::currentIndexChanged, this, [this] { refilter(Pick::KeepDocument); });
    for (auto* combo : {m_show, m_type, m_tag})
        connect(combo, &QComboBox::currentIndexChanged, this, [this] { refilter(Pick::FirstMatch); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!m_isSelecting && !keyOf(index).empty())
            visit(keyOf(index), {});
    });
    for (auto* action : {m_back, m_forward}) {
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, [this, action, &navigator] {
            m_step = action == m_back ? m_step - 1 : m_step + 1;
            navigator.showDocument(currentKey(), {});
        });
    }
}

void ItemsPage::display(std::shared_ptr<const ItemCatalogue> catalogue, bool isAnotherStore)
{
    m_catalogue = std::move(catalogue);
    if (isAnotherStore) {
        const QSignalBlocker quiet(m_text);
        m_text->clear();
        m_trail.clear();
        m_followed.clear();
        m_step = 0;
        m_filtering.abandon();
        m_model->setOutline({}, {}, false);
    }
    m_list->setVisible(!showsTable());
    m_filters->setVisible(showsTable());
    m_records->setVisible(showsTable());
    setFirstStop(*this, showsTable() ? m_records->view() : m_view);
    showCurrent({});
    if (!m_catalogue || showsTable())
        return;
    fillFilters(!isAnotherStore);
    refilter(Pick::KeepDocument);
}

void ItemsPage::fillFilters(bool keepChoices)
{
    const auto& inspection = m_catalogue->inspection();
    const auto counted = [](const QString& label, std::size_t count) {
        return Tr::tr("%1 (%2)").arg(label, QLocale().toString(qulonglong{count}));
    };
    QList<std::pair<QString, QVariant>> entries;
    for (const auto& [state, label] :
         {std::pair(ItemState::Failed, Tr::tr("Failing")), std::pair(ItemState::Unmeasured, Tr::tr("Not checked")),
          std::pair(ItemState::Ok, Tr::tr("Sound"))})
        entries.emplaceBack(counted(label, m_catalogue->count(state)), static_cast<int>(state));
    for (const auto& facet : inspection.facets)
        entries.emplaceBack(counted(facet.label, facet.count), QByteArray::fromStdString(std::string(facet.id)));
    refill(m_show, counted(Tr::tr("All"), inspection.items.size()), entries, keepChoices);
    refill(m_type, Tr::tr("Any type"), entriesOf(m_catalogue->types()), keepChoices);
    refill(m_tag, Tr::tr("Any tag"), entriesOf(m_catalogue->tags()), keepChoices);
    for (auto* combo : {m_type, m_tag})
        combo->setVisible(!m_catalogue->types().empty() || !m_catalogue->tags().empty());
}

ItemFilter ItemsPage::filter() const
{
    ItemFilter result{.text = m_text->text(), .type = chosenName(m_type), .tag = chosenName(m_tag)};
    if (const auto facet = chosenName(m_show))
        result.facets = m_catalogue->inspection().facetBit(*facet);
    else if (m_show->currentData().isValid())
        result.state = static_cast<ItemState>(m_show->currentData().toInt());
    return result;
}

void ItemsPage::setFilter(const ItemFilter& filter)
{
    const auto& inspection = m_catalogue->inspection();
    if (showsTable()) {
        const auto passes = [&](const Item& item) {
            return item.state == filter.state.value_or(item.state) && (item.facets & filter.facets) == filter.facets;
        };
        if (const auto first = std::ranges::find_if(inspection.items, passes);
            first != inspection.items.end() && std::ranges::none_of(m_lens.set().rows, passes))
            m_lens.reach(first->key);
        return m_lens.setFilter({filter});
    }
    QVariant wanted = filter.state ? QVariant(static_cast<int>(*filter.state)) : QVariant();
    for (const auto& facet : inspection.facets) {
        if (inspection.facetBit(facet.id) == filter.facets)
            wanted = QByteArray::fromStdString(std::string(facet.id));
    }
    m_text->clear();
    fillFilters(false);
    m_show->setCurrentIndex(std::max(m_show->findData(wanted), 0));
    refilter(Pick::FirstMatch);
}

void ItemsPage::refilter(Pick pick)
{
    if (m_catalogue && !showsTable())
        m_filtering.start(
            [catalogue = m_catalogue, wanted = filter(), order = static_cast<ItemOrder>(m_order->currentIndex())] {
                return catalogue->outline(wanted, order);
            },
            [this, pick](std::vector<ItemCatalogue::Section> sections) { showOutline(std::move(sections), pick); });
}

void ItemsPage::showOutline(std::vector<ItemCatalogue::Section> sections, Pick pick)
{
    constexpr int mostExpandedRows = 3000;
    const auto& inspection = m_catalogue->inspection();
    m_model->setOutline(m_catalogue, std::move(sections), filter().isEmpty());
    const auto nothing =
        inspection.isPartial() ? Tr::tr("Nothing has been read yet.") : Tr::tr("This store holds nothing yet.");
    m_view->setEmptyText(inspection.items.empty() ? inspection.unreadable.value_or(nothing)
                                                  : Tr::tr("Nothing matches the filter."));
    // A tree of folders opens only as far as it fits on a screen or two, unless it shows what a filter has found.
    constexpr std::size_t mostOpenPages = 60;
    const bool showsAll = !inspection.hasFolders || !filter().isEmpty() || inspection.items.size() <= mostOpenPages;
    int expandedRows = 0;
    for (const auto& heading : m_model->headings()) {
        if (expandedRows < mostExpandedRows && (showsAll || !heading.parent().isValid())) {
            m_view->expand(heading);
            expandedRows += m_model->rowCount(heading);
        }
    }
    if (!m_trail.empty() && (pick == Pick::KeepDocument || m_model->find(currentKey()).isValid()))
        return selectCurrent();
    // An item with a problem is shown first, since that is what people open a store for.
    const auto failing = m_catalogue->count(ItemState::Failed) > 0
                             ? std::ranges::find(inspection.items, ItemState::Failed, &Item::state)
                             : inspection.items.end();
    const bool showsFailing = failing != inspection.items.end() && m_model->find(failing->key).isValid();
    if (const auto key = showsFailing ? failing->key : m_model->firstKey(); !key.empty())
        visit(key, {});
}

void ItemsPage::showEvent(QShowEvent* /*event*/)
{
    followLens();
    pickFirstRecord();
}

void ItemsPage::followLens()
{
    const auto row = m_lens.current();
    // A document that is no record stays until another record is picked.
    if (const auto key = row ? m_lens.set().rows[*row].key : "";
        row && isVisible() && std::exchange(m_followed, key) != key && key != currentKey())
        visit(key, {});
}

void ItemsPage::pickFirstRecord()
{
    const auto& outline = m_lens.outline();
    if (!isVisible() || !outline || outline->passed == 0)
        return;
    // Only the fields give the reading order, so a pick from before they had come is made again.
    const bool isProvisional =
        std::exchange(m_isProvisional, false) && m_trail.size() == 1 && m_lens.selectedCount() == 1;
    const auto& others = m_catalogue->inspection().extraDocuments;
    const bool showsOther =
        m_lens.filter().isEmpty() && std::ranges::count(others, currentKey(), &ExtraDocument::key) > 0;
    if (showsOther || (!isProvisional && (m_lens.current() || m_lens.selectedCount() > 0)))
        return;
    if (isProvisional) {
        m_trail.clear();
        m_followed.clear();
    }
    m_isProvisional = m_trail.empty() && outline->data->textLengths.values.empty();
    m_lens.selectOnly(outline->firstToShow.value_or(0));
}

void ItemsPage::visit(const std::string& key, const TextPlace& place)
{
    if (key != currentKey()) {
        m_trail.resize(std::min(m_trail.size(), m_step + 1));
        m_trail.push_back(key);
        m_step = m_trail.size() - 1;
    }
    showCurrent(place);
    selectCurrent();
}

void ItemsPage::showCurrent(const TextPlace& place)
{
    m_back->setEnabled(m_step > 0);
    m_forward->setEnabled(m_step + 1 < m_trail.size());
    m_document->load({m_catalogue, m_catalogue ? &m_catalogue->inspection() : nullptr}, currentKey(), place);
}

void ItemsPage::selectCurrent()
{
    if (showsTable()) {
        const auto row = m_lens.reach(currentKey());
        if (row && !m_lens.passes(*row))
            m_lens.setFilter({});
        if (row && row != m_lens.current())
            m_lens.selectOnly(*row);
        return;
    }
    const auto index = m_model->find(currentKey());
    m_isSelecting = true;
    m_view->setCurrentIndex(index);
    m_view->scrollTo(index);
    m_isSelecting = false;
}

} // namespace bindery::gui
