#include "gui/session/Lens.h"

#include "model/Tr.h"
#include "model/io/Text.h"
#include "model/records/Lookup.h"

namespace bindery::gui {
namespace {

/// Both lists of rows are sorted by key.
std::vector<bool> carriedOver(const std::vector<bool>& selection, std::span<const Item> old, std::span<const Item> rows)
{
    // Each key lies somewhere else in memory, and to wait for one after another would hold the window up.
    const auto keyAt = [](std::span<const Item> items, std::size_t at) -> const std::string& {
        __builtin_prefetch(&items[std::min(at + 32, items.size() - 1)].key);
        __builtin_prefetch(items[std::min(at + 16, items.size() - 1)].key.data());
        return items[at].key;
    };
    std::vector<bool> carried(rows.size());
    for (std::size_t from = 0, to = 0; from < old.size() && to < rows.size();) {
        const int order = selection[from] ? keyAt(old, from).compare(keyAt(rows, to)) : -1;
        if (order == 0)
            carried[to] = true;
        from += order <= 0 ? 1 : 0;
        to += order >= 0 ? 1 : 0;
    }
    return carried;
}

/// A facet has another bit in each inspection.
std::uint32_t carriedOver(std::uint32_t facets, const Inspection& old, const Inspection& inspection)
{
    const auto facet = std::ranges::find_if(old.facets, [&](const Facet& it) { return old.facetBit(it.id) == facets; });
    return facet != old.facets.end() ? inspection.facetBit(facet->id) : 0;
}

} // namespace

Lens::~Lens()
{
    m_progress->cancel();
}

void Lens::display(std::shared_ptr<const ItemCatalogue> catalogue, bool isAnotherStore)
{
    const auto all = catalogue ? collectionsOf(catalogue->inspection()) : std::vector<const ExtraDocument*>();
    const bool hadOne = m_set.collection != nullptr && !isAnotherStore;
    auto chosen = hadOne ? std::ranges::find(all, m_set.collection->key, &ExtraDocument::key) : all.end();
    const bool isSameCollection = chosen != all.end();
    if (!isSameCollection)
        chosen = std::ranges::max_element(all, std::less(), [&](const ExtraDocument* collection) {
            return itemsOf(catalogue->inspection(), *collection).size();
        });
    if (isAnotherStore)
        m_wantsFields = false;
    if (isSameCollection)
        m_filter.items.facets =
            carriedOver(m_filter.items.facets, m_set.catalogue->inspection(), catalogue->inspection());
    else
        m_filter = {};
    const auto rows = all.empty() ? std::span<const Item>() : itemsOf(catalogue->inspection(), **chosen);
    turnTo({std::move(catalogue), all.empty() ? nullptr : *chosen, rows}, isSameCollection);
}

void Lens::showCollection(const std::string& key)
{
    if (m_set.collection == nullptr || m_set.collection->key == key)
        return;
    const auto& inspection = m_set.catalogue->inspection();
    for (const auto* collection : collectionsOf(inspection)) {
        if (collection->key == key) {
            m_filter = {m_filter.items};
            turnTo({m_set.catalogue, collection, itemsOf(inspection, *collection)}, false);
        }
    }
}

std::optional<std::uint32_t> Lens::reach(const std::string& key)
{
    if (m_set.collection == nullptr)
        return std::nullopt;
    const auto& inspection = m_set.catalogue->inspection();
    const auto* item = inspection.findItem(key);
    showCollection(item != nullptr ? collectionOf(inspection, *item).key : key);
    return rowOf(m_set.rows, key);
}

void Lens::turnTo(RecordSet set, bool isSameCollection)
{
    const auto old = std::exchange(m_set, std::move(set));
    const bool isSameRecords = isSameCollection && old.rows.size() == m_set.rows.size()
                               && old.catalogue->inspection().details == m_set.catalogue->inspection().details;
    m_selection =
        isSameCollection ? carriedOver(m_selection, old.rows, m_set.rows) : std::vector<bool>(m_set.rows.size());
    m_selectedCount = static_cast<std::size_t>(std::ranges::count(m_selection, true));
    m_current = isSameCollection && m_current ? rowOf(m_set.rows, old.rows[*m_current].key) : std::nullopt;
    m_outline.reset();
    if (!isSameRecords) {
        stopReading();
        m_fields.reset();
        m_topics.reset();
        m_problem.clear();
        m_order.gathered.clear();
        // The bars of other records stand for other lengths.
        m_filter.textLengths = m_filter.vectorLengths = std::nullopt;
    }
    Q_EMIT setChanged(isSameRecords);
    Q_EMIT filterChanged();
    arrange();
    readFields();
}

void Lens::wantFields()
{
    m_wantsFields = true;
    readFields();
}

void Lens::stopReading()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_reading.abandon();
}

void Lens::readFields()
{
    if (!m_wantsFields || m_fields || m_reading.isRunning() || m_set.rows.empty()
        || m_set.catalogue->inspection().isPartial())
        return;
    m_reading.start(
        [set = m_set, progress = m_progress]() -> Result<std::shared_ptr<const RecordColumns>> {
            auto columns = RecordColumns::read(set.catalogue->inspection(), *set.collection, *progress);
            BINDERY_TRY(columns);
            return sharedAndFreedInBackground(std::move(*columns));
        },
        [this](const Result<std::shared_ptr<const RecordColumns>>& columns) {
            m_fields = columns.value_or(nullptr);
            m_problem =
                columns ? QString() : Tr::tr("The fields cannot be read. %1").arg(asSentence(columns.error().text()));
            arrange();
        });
}

void Lens::setTopics(std::shared_ptr<const RecordColumn> topics)
{
    m_topics = std::move(topics);
    arrange();
}

void Lens::setFilter(RecordFilter filter)
{
    m_filter = std::move(filter);
    m_order.gathered.clear();
    Q_EMIT filterChanged();
    arrange();
}

void Lens::setOrder(RecordOrder order)
{
    m_order = std::move(order);
    arrange();
}

void Lens::arrange()
{
    if (m_set.collection == nullptr)
        return m_arranging.abandon();
    m_arranging.start(
        [set = m_set, fields = m_fields, topics = m_topics, filter = m_filter, order = m_order] {
            auto all = fields;
            if (fields && topics) {
                auto extended = *fields;
                extended.fields.push_back(topics);
                all = sharedAndFreedInBackground(std::move(extended));
            }
            return sharedAndFreedInBackground(RecordOutline::of(set, all, filter, order));
        },
        [this](std::shared_ptr<const RecordOutline> outline) {
            m_outline = std::move(outline);
            narrowSelection();
            Q_EMIT outlineChanged();
        });
}

void Lens::select(std::vector<bool> selection, std::optional<std::uint32_t> current, const QObject* origin)
{
    m_selection = std::move(selection);
    m_current = current;
    narrowSelection();
    Q_EMIT selectionChanged(origin);
}

void Lens::narrowSelection()
{
    m_selectedCount = 0;
    // A filter that is still being applied has its say when it arrives.
    const bool isFiltered = m_outline && m_outline->passed < m_selection.size() && !m_arranging.isRunning();
    for (std::uint32_t row = 0; row < m_selection.size(); ++row) {
        if (isFiltered && !passes(row))
            m_selection[row] = false;
        m_selectedCount += m_selection[row] ? 1U : 0U;
    }
    if (m_current && isFiltered && !passes(*m_current))
        m_current.reset();
}

void Lens::selectOnly(std::uint32_t row)
{
    std::vector<bool> selection(m_set.rows.size());
    selection[row] = true;
    select(std::move(selection), row);
}

} // namespace bindery::gui
