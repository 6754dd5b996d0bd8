#include "model/tables/ItemModel.h"

#include "model/Tr.h"
#include "model/store/Labels.h"

#include <QLocale>

#include <algorithm>

namespace bindery {

void ItemModel::setOutline(std::shared_ptr<const ItemCatalogue> catalogue, std::vector<ItemCatalogue::Section> sections,
                           bool withExtraDocuments)
{
    beginResetModel();
    m_catalogue = std::move(catalogue);
    m_nodes.assign(1, {});
    for (auto& section : sections) {
        const auto parent = section.parent ? *section.parent + 1 : 0;
        m_nodes.push_back({.section = std::move(section), .parent = parent});
    }
    auto rest = withExtraDocuments && m_catalogue ? std::span(m_catalogue->inspection().extraDocuments)
                                                  : std::span<const ExtraDocument>();
    while (!rest.empty()) {
        const auto& heading = rest.front().section;
        const auto end = std::ranges::find_if(rest, [&](const ExtraDocument& each) { return each.section != heading; });
        m_nodes.push_back({{heading.isEmpty() ? Tr::tr("The store's own files") : heading}, {rest.begin(), end}});
        rest = {end, rest.end()};
    }
    for (std::size_t node = 1; node < m_nodes.size(); ++node) {
        auto& siblings = m_nodes[m_nodes[node].parent].subsections;
        m_nodes[node].row = static_cast<int>(siblings.size());
        siblings.push_back(node);
    }
    for (auto node = m_nodes.rbegin(); node + 1 != m_nodes.rend(); ++node) {
        node->total += node->section.items.size() + node->documents.size();
        m_nodes[node->parent].total += node->total;
    }
    endResetModel();
}

std::size_t ItemModel::itemCount() const
{
    std::size_t count = 0;
    for (const auto& node : m_nodes)
        count += node.section.items.size();
    return count;
}

QModelIndex ItemModel::find(std::string_view wanted) const
{
    const auto* item = m_catalogue ? m_catalogue->inspection().findItem(wanted) : nullptr;
    for (std::size_t place = 1; place < m_nodes.size(); ++place) {
        const auto& node = m_nodes[place];
        const auto& items = node.section.items;
        const auto found =
            item != nullptr ? std::ranges::find(items, item - m_catalogue->inspection().items.data()) : items.end();
        if (found != items.end())
            return createIndex(static_cast<int>(std::ssize(node.subsections) + (found - items.begin())), 0, place);
        if (const auto document = std::ranges::find(node.documents, wanted, &ExtraDocument::key);
            document != node.documents.end())
            return createIndex(static_cast<int>(document - node.documents.begin()), 0, place);
    }
    return {};
}

std::string ItemModel::firstKey() const
{
    for (std::size_t place = 1; place < m_nodes.size(); ++place) {
        if (const auto first = index(static_cast<int>(m_nodes[place].subsections.size()), 0, indexOf(place));
            first.isValid())
            return keyOf(first);
    }
    return {};
}

QModelIndexList ItemModel::headings() const
{
    QModelIndexList all;
    for (std::size_t node = 1; node < m_nodes.size(); ++node)
        all << indexOf(node);
    return all;
}

QModelIndex ItemModel::indexOf(std::size_t node) const
{
    return node == 0 ? QModelIndex() : createIndex(m_nodes[node].row, 0, m_nodes[node].parent);
}

const ItemModel::Node* ItemModel::nodeAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return m_nodes.data();
    const auto& siblings = m_nodes[index.internalId()].subsections;
    return index.row() < std::ssize(siblings) ? &m_nodes[siblings[static_cast<std::size_t>(index.row())]] : nullptr;
}

QModelIndex ItemModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(nodeAt(parent) - m_nodes.data()))
               : QModelIndex();
}

QModelIndex ItemModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(child.internalId()) : QModelIndex();
}

int ItemModel::rowCount(const QModelIndex& parent) const
{
    const auto* node = parent.column() > 0 ? nullptr : nodeAt(parent);
    return node == nullptr
               ? 0
               : static_cast<int>(node->subsections.size() + node->section.items.size() + node->documents.size());
}

int ItemModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 2;
}

QVariant ItemModel::data(const QModelIndex& index, int role) const
{
    const bool isKnownRole = role == Qt::DisplayRole || role == Qt::ToolTipRole || role >= toneRole;
    if (!index.isValid() || !isKnownRole)
        return {};
    const auto row = rowAt(index);
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
        return role == Qt::DisplayRole ? row.cells.value(index.column()) : toolTipOf(row.cells.value(index.column()));
    if (role == toneRole)
        return index.column() == 0 ? static_cast<int>(row.tone) : QVariant();
    return QByteArray::fromStdString(row.key);
}

QVariant ItemModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{Tr::tr("Title"), Tr::tr("State")}.value(section)
               : QVariant();
}

Row ItemModel::rowAt(const QModelIndex& index) const
{
    if (const auto* node = nodeAt(index))
        return {{node->section.label, QLocale().toString(qulonglong{node->total})}, node->section.worst};
    const auto& parent = m_nodes[index.internalId()];
    const auto place = static_cast<std::size_t>(index.row()) - parent.subsections.size();
    if (!parent.documents.empty())
        return {{parent.documents[place].title}, Tone::Plain, parent.documents[place].key};
    const auto& item = m_catalogue->inspection().items[parent.section.items[place]];
    return {{excerpt(item.title, 200), stateOf(item)}, toneOfItem(item), item.key};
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

Tone ItemModel::toneOfItem(const Item& item) const
{
    if (m_catalogue->hasWarning(item))
        return Tone::Warning;
    const bool isBehind = item.freshness == Freshness::Stale || item.freshness == Freshness::Missing;
    return isBehind && item.state == ItemState::Ok ? Tone::Note : toneOf(item.state);
}

} // namespace bindery
