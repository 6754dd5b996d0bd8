#include "model/tables/ItemModel.h"

#include "model/Tr.h"
#include "model/store/Labels.h"

#include <QLocale>

#include <algorithm>

namespace bindery {

void ItemModel::setOutline(std::shared_ptr<const ItemCatalogue> catalogue, std::vector<ItemCatalogue::Section> sections,
                           bool withExtraDocuments)
{
    replaceRows([&] {
        m_catalogue = std::move(catalogue);
        m_sections = std::move(sections);
        m_extraDocuments.clear();
        auto rest = withExtraDocuments && m_catalogue ? std::span(m_catalogue->inspection().extraDocuments)
                                                      : std::span<const ExtraDocument>();
        while (!rest.empty()) {
            const auto end = std::ranges::find_if(
                rest, [&](const ExtraDocument& each) { return each.section != rest.front().section; });
            rest = rest.subspan(m_extraDocuments.emplace_back(rest.begin(), end).size());
        }
    });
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
    for (std::size_t run = 0; run < m_extraDocuments.size(); ++run) {
        const auto extraDocuments = m_extraDocuments[run];
        if (const auto found = std::ranges::find(extraDocuments, wanted, &ExtraDocument::key);
            found != extraDocuments.end())
            return indexOf({m_sections.size() + run, found - extraDocuments.begin()});
    }
    return {};
}

/// For a heading, its first.
const ExtraDocument& ItemModel::extraDocumentAt(Place place) const
{
    return m_extraDocuments[place.top - m_sections.size()][place.child.value_or(0)];
}

QString ItemModel::stateOf(const Item& item) const
{
    const auto& inspection = m_catalogue->inspection();
    QStringList badges;
    bool hasBadges = false;
    for (const auto& facet : inspection.facets) {
        hasBadges = hasBadges || !facet.badge.isEmpty();
        if (!facet.badge.isEmpty() && (item.facets & inspection.facetBit(facet.id)) != 0)
            badges << facet.badge;
    }
    if (badges.isEmpty() && m_catalogue->hasWarning(item))
        return labelOf(Severity::Warning);
    if (!hasBadges || item.state != ItemState::Ok)
        return labelOf(item.state);
    return badges.isEmpty() ? QStringLiteral("–") : badges.join(Tr::tr(", "));
}

const Item* ItemModel::itemAt(Place place) const
{
    if (!place.child || place.top >= m_sections.size())
        return nullptr;
    return &m_catalogue->inspection().items[m_sections[place.top].items[*place.child]];
}

QStringList ItemModel::headers() const
{
    return {Tr::tr("Title"), Tr::tr("State")};
}

std::size_t ItemModel::childCount(std::size_t top) const
{
    return top < m_sections.size() ? m_sections[top].items.size() : m_extraDocuments[top - m_sections.size()].size();
}

QString ItemModel::text(Place place, int column) const
{
    if (const auto* item = itemAt(place))
        return column == 0 ? excerpt(item->title, 200) : stateOf(*item);
    if (place.child)
        return column == 0 ? extraDocumentAt(place).title : QString();
    if (column > 0)
        return QLocale().toString(qulonglong{childCount(place.top)});
    if (place.top < m_sections.size())
        return m_sections[place.top].label;
    const auto& section = extraDocumentAt(place).section;
    return section.isEmpty() ? Tr::tr("The store's own files") : section;
}

Tone ItemModel::tone(Place place) const
{
    if (const auto* item = itemAt(place)) {
        if (m_catalogue->hasWarning(*item))
            return Tone::Warning;
        const bool isBehind = item->freshness == Freshness::Stale || item->freshness == Freshness::Missing;
        return isBehind && item->state == ItemState::Ok ? Tone::Note : toneOf(item->state);
    }
    return place.top < m_sections.size() ? m_sections[place.top].worst : Tone::Plain;
}

std::string ItemModel::key(Place place) const
{
    if (const auto* item = itemAt(place))
        return item->key;
    return place.child ? extraDocumentAt(place).key : "";
}

} // namespace bindery
