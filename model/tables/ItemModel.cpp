#include "model/tables/ItemModel.h"

#include "model/Tr.h"
#include "model/inspection/Words.h"

#include <QLocale>

#include <algorithm>

namespace bindery {

void ItemModel::setOutline(std::shared_ptr<const ItemCatalogue> catalogue, std::vector<ItemCatalogue::Section> sections,
                           bool withAuxiliaries)
{
    beginResetModel();
    m_catalogue = std::move(catalogue);
    m_sections = std::move(sections);
    m_withAuxiliaries = withAuxiliaries && m_catalogue && !m_catalogue->inspection().auxiliaries.empty();
    endResetModel();
}

std::size_t ItemModel::itemCount() const
{
    std::size_t count = 0;
    for (const auto& section : m_sections)
        count += section.items.size();
    return count;
}

QModelIndex ItemModel::find(std::string_view wanted) const
{
    if (!m_catalogue)
        return {};
    const auto& inspection = m_catalogue->inspection();
    const auto* item = inspection.findItem(wanted);
    for (std::size_t top = 0; item != nullptr && top < m_sections.size(); ++top) {
        const auto& items = m_sections[top].items;
        if (const auto found = std::ranges::find(items, item - inspection.items.data()); found != items.end())
            return indexOf({top, found - items.begin()});
    }
    const auto found = std::ranges::find(inspection.auxiliaries, wanted, &Auxiliary::key);
    if (!m_withAuxiliaries || found == inspection.auxiliaries.end())
        return {};
    return indexOf({m_sections.size(), found - inspection.auxiliaries.begin()});
}

const Item* ItemModel::itemAt(Place place) const
{
    if (!place.child || place.top == m_sections.size())
        return nullptr;
    return &m_catalogue->inspection().items[m_sections[place.top].items[*place.child]];
}

QStringList ItemModel::headers() const
{
    return {Tr::tr("Title"), Tr::tr("State")};
}

std::size_t ItemModel::childCount(std::size_t top) const
{
    return top < m_sections.size() ? m_sections[top].items.size() : m_catalogue->inspection().auxiliaries.size();
}

QString ItemModel::text(Place place, int column) const
{
    if (const auto* item = itemAt(place))
        return column == 0 ? excerpt(item->title, 200) : labelOf(item->state);
    if (place.child)
        return column == 0 ? m_catalogue->inspection().auxiliaries[*place.child].title : QString();
    if (column > 0)
        return QLocale().toString(qulonglong{childCount(place.top)});
    return place.top < m_sections.size() ? m_sections[place.top].label : Tr::tr("The store's own files");
}

Tone ItemModel::tone(Place place) const
{
    if (const auto* item = itemAt(place))
        return toneOf(item->state);
    return place.top < m_sections.size() ? m_sections[place.top].worst : Tone::Plain;
}

std::string ItemModel::key(Place place) const
{
    if (const auto* item = itemAt(place))
        return item->key;
    return place.child ? m_catalogue->inspection().auxiliaries[*place.child].key : "";
}

} // namespace bindery
