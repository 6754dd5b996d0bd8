#include "model/tables/ItemCatalogue.h"

#include "model/Tr.h"

#include <QLocale>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace bindery {
namespace {

constexpr std::size_t sectionSize = 2000;

std::vector<std::string> mostUsed(const std::unordered_map<std::string_view, std::size_t>& counts)
{
    constexpr std::size_t most = 500;
    std::vector<std::pair<std::string_view, std::size_t>> ranked(counts.begin(), counts.end());
    std::ranges::sort(
        ranked, [](const auto& a, const auto& b) { return std::tie(b.second, a.first) < std::tie(a.second, b.first); });
    std::vector<std::string> names;
    for (const auto& entry : ranked) {
        if (!entry.first.empty() && names.size() < most)
            names.emplace_back(entry.first);
    }
    std::ranges::sort(names, std::less(), lowercased);
    return names;
}

std::vector<std::string> wordsOf(const QString& text)
{
    std::vector<std::string> words;
    for (const auto& word : text.split(' ', Qt::SkipEmptyParts))
        words.push_back(lowercased(word.toStdString()));
    return words;
}

} // namespace

ItemCatalogue::ItemCatalogue(std::shared_ptr<const Inspection> inspection)
    : m_inspection(std::move(inspection))
    , m_order(m_inspection->items.size())
{
    const auto& items = m_inspection->items;
    std::unordered_map<std::string_view, std::size_t> types;
    std::unordered_map<std::string_view, std::size_t> tags;
    m_searchText.reserve(items.size());
    for (const auto& item : items) {
        m_searchText.push_back(lowercased(item.title) + '\n' + lowercased(item.key));
        ++types[item.type];
        for (const auto& tag : item.tags)
            ++tags[tag];
    }
    m_types = mostUsed(types);
    m_tags = mostUsed(tags);
    std::iota(m_order.begin(), m_order.end(), 0U);
    std::ranges::sort(m_order, std::less(), [&](std::uint32_t item) {
        return std::tie(items[item].group, m_inspection->listsByKey ? items[item].key : m_searchText[item]);
    });
}

bool ItemCatalogue::holdsWords(std::uint32_t item, const std::vector<std::string>& words) const
{
    return std::ranges::all_of(words, [&](const std::string& word) { return m_searchText[item].contains(word); });
}

std::vector<ItemCatalogue::Section> ItemCatalogue::outline(const ItemFilter& filter) const
{
    const auto words = wordsOf(filter.text);
    std::vector<Section> sections;
    const std::string* group = nullptr;
    std::size_t inGroup = 0;
    for (const auto index : m_order) {
        const auto& item = m_inspection->items[index];
        if (item.state != filter.state.value_or(item.state) || (item.facets & filter.facets) != filter.facets
            || (filter.type && item.type != *filter.type)
            || (filter.tag && std::ranges::count(item.tags, *filter.tag) == 0) || !holdsWords(index, words))
            continue;
        if (group == nullptr || *group != item.group)
            inGroup = 0;
        group = &item.group;
        if (inGroup % sectionSize == 0) {
            const auto name = trimmed(item.group).empty() ? Tr::tr("Ungrouped") : excerpt(item.group);
            sections.push_back(
                {inGroup == 0 ? name
                              : Tr::tr("%1, from number %2").arg(name, QLocale().toString(qulonglong{inGroup + 1}))});
        }
        ++inGroup;
        auto& section = sections.back();
        section.items.push_back(index);
        if (item.state != ItemState::Ok && section.worst != Tone::Bad)
            section.worst = toneOf(item.state);
    }
    return sections;
}

std::vector<std::uint32_t> ItemCatalogue::lookUp(const QString& text, std::size_t most) const
{
    const auto words = wordsOf(text);
    const auto start = lowercased(text.trimmed().toStdString());
    std::vector<std::uint32_t> best;
    std::vector<std::uint32_t> rest;
    for (const auto index : m_order) {
        auto& list = m_searchText[index].starts_with(start) ? best : rest;
        if (list.size() < most && holdsWords(index, words))
            list.push_back(index);
    }
    best.insert(best.end(), rest.begin(), rest.end());
    best.resize(std::min(best.size(), most));
    return best;
}

} // namespace bindery
