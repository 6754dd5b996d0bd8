#include "model/tables/ItemCatalogue.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Spelling.h"
#include "model/store/Labels.h"

#include <QLocale>

#include <algorithm>
#include <map>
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

/// Lower is better. Unset if the name, which is in lower case, does not match.
std::optional<std::size_t> rankOf(std::string_view name, const std::string& typed,
                                  const std::vector<std::string>& words)
{
    constexpr std::size_t scattered = 10;
    constexpr std::size_t mistyped = 1000;
    constexpr std::size_t shortestMistyped = 4;
    if (name.starts_with(typed))
        return name.size() == typed.size() || typed.empty() ? 0 : 1;
    if (std::ranges::all_of(words, [&](const std::string& word) { return name.contains(word); }))
        return 2;
    // Letters that start a word, or follow the one before, are what people mean.
    std::size_t strays = 0;
    std::size_t next = 0;
    const bool hasAll = std::ranges::all_of(typed, [&](char letter) {
        if (letter == ' ')
            return true;
        const auto at = name.find(letter, next);
        strays +=
            at != next && at != std::string_view::npos && !std::string_view(" /-_.").contains(name[at - 1]) ? 1U : 0U;
        next = at + 1;
        return at != std::string_view::npos;
    });
    if (hasAll && 2 * strays <= typed.size())
        return scattered + strays;
    const bool isNear = typed.size() >= shortestMistyped
                        && (typosBetween(typed, name.substr(0, typed.size()), 1) || typosBetween(typed, name, 2));
    return isNear ? std::optional(mistyped) : std::nullopt;
}

/// Makes a tree of the sections of folders. The further sections of a huge folder hang below its first.
std::vector<ItemCatalogue::Section> nested(std::vector<ItemCatalogue::Section> flat, const Inspection& inspection)
{
    std::vector<ItemCatalogue::Section> sections;
    if (flat.empty())
        return sections;
    sections.push_back({storeName(inspection.store)});
    std::map<std::string_view, std::size_t> placeOf{{"", 0}};
    for (auto& section : flat) {
        const std::string_view folder = inspection.items[section.items.front()].group;
        std::size_t place = 0;
        for (std::size_t end = 0; end < folder.size();) {
            end = std::min(folder.find('/', end + 1), folder.size());
            const auto [known, isNew] = placeOf.try_emplace(folder.substr(0, end), sections.size());
            if (isNew)
                sections.push_back({.label = excerpt(nameOf(known->first)), .parent = place});
            place = known->second;
        }
        for (std::optional above = place; above; above = sections[*above].parent) {
            auto& worst = sections[*above].worst;
            worst = worst == Tone::Plain || section.worst == Tone::Bad ? section.worst : worst;
        }
        section.parent = place;
        if (sections[place].items.empty())
            sections[place].items = std::move(section.items);
        else
            sections.push_back(std::move(section));
    }
    return sections;
}

} // namespace

ItemCatalogue::ItemCatalogue(std::shared_ptr<const Inspection> inspection)
    : m_inspection(std::move(inspection))
    , m_order(m_inspection->items.size())
    , m_hasOwnWarning(m_inspection->items.size())
{
    const auto& items = m_inspection->items;
    std::unordered_map<std::string_view, std::size_t> types;
    std::unordered_map<std::string_view, std::size_t> tags;
    m_searchText.reserve(items.size());
    for (const auto& item : items) {
        m_searchText.push_back(lowercased(item.title) + '\n' + lowercased(item.key) + '\n' + lowercased(item.source));
        ++m_counts.at(static_cast<std::size_t>(item.state));
        ++types[item.type];
        for (const auto& tag : item.tags)
            ++tags[tag];
    }
    for (const auto& finding : m_inspection->findings) {
        if (finding.severity == Severity::Info)
            continue;
        if (!finding.facet.empty())
            m_warnedFacets |= m_inspection->facetBit(finding.facet);
        else if (const auto* item = m_inspection->findItem(finding.documentKey()))
            m_hasOwnWarning[static_cast<std::size_t>(item - items.data())] = true;
    }
    m_types = mostUsed(types);
    m_tags = mostUsed(tags);
    std::iota(m_order.begin(), m_order.end(), 0U);
    std::ranges::sort(m_order, std::less(), [&](std::uint32_t item) {
        return std::tie(items[item].group, m_inspection->listsByKey ? items[item].key : m_searchText[item]);
    });
}

bool ItemCatalogue::hasWarning(const Item& item) const
{
    const auto index = static_cast<std::size_t>(&item - m_inspection->items.data());
    return item.state == ItemState::Ok && (m_hasOwnWarning[index] || (item.facets & m_warnedFacets) != 0);
}

int ItemCatalogue::urgencyOf(const Item& item) const
{
    if (item.state == ItemState::Ok)
        return static_cast<int>(hasWarning(item));
    return item.state == ItemState::Failed ? 3 : 2;
}

QString ItemCatalogue::headingOf(const Item& item, ItemOrder order) const
{
    if (order == ItemOrder::ByName)
        return Tr::tr("All");
    if (order == ItemOrder::ProblemsFirst)
        return QStringList{Tr::tr("Sound"), Tr::tr("With warnings"), Tr::tr("Not checked"), Tr::tr("Failing")}.at(
            urgencyOf(item));
    return trimmed(item.group).empty() ? Tr::tr("Ungrouped") : excerpt(item.group);
}

bool ItemCatalogue::shareHeading(const Item& one, const Item& other, ItemOrder order) const
{
    return order == ItemOrder::ByName
           || (order == ItemOrder::ByGroup ? one.group == other.group : urgencyOf(one) == urgencyOf(other));
}

bool ItemCatalogue::holdsWords(std::uint32_t item, const std::vector<std::string>& words) const
{
    return std::ranges::all_of(words, [&](const std::string& word) { return m_searchText[item].contains(word); });
}

std::vector<std::uint32_t> ItemCatalogue::matching(const ItemFilter& filter) const
{
    const auto words = wordsOf(filter.text);
    std::vector<std::uint32_t> indexes;
    std::ranges::copy_if(m_order, std::back_inserter(indexes), [&](std::uint32_t index) {
        const auto& item = m_inspection->items[index];
        return item.state == filter.state.value_or(item.state) && (item.facets & filter.facets) == filter.facets
               && (!filter.type || item.type == *filter.type)
               && (!filter.tag || std::ranges::count(item.tags, *filter.tag) > 0) && holdsWords(index, words);
    });
    return indexes;
}

std::vector<ItemCatalogue::Section> ItemCatalogue::outline(const ItemFilter& filter, ItemOrder order) const
{
    const auto& items = m_inspection->items;
    auto indexes = matching(filter);
    if (order == ItemOrder::ByName)
        std::ranges::sort(indexes, std::less(), [&](std::uint32_t item) { return std::tie(m_searchText[item]); });
    else if (order == ItemOrder::ProblemsFirst)
        std::ranges::stable_sort(indexes, std::greater(), [&](std::uint32_t item) { return urgencyOf(items[item]); });
    std::vector<Section> sections;
    const Item* previous = nullptr;
    std::size_t inGroup = 0;
    for (const auto index : indexes) {
        const auto& item = items[index];
        if (previous == nullptr || !shareHeading(*previous, item, order))
            inGroup = 0;
        previous = &item;
        if (inGroup % sectionSize == 0) {
            const auto name = headingOf(item, order);
            sections.push_back(
                {inGroup == 0 ? name
                              : Tr::tr("%1, from number %2").arg(name, QLocale().toString(qulonglong{inGroup + 1}))});
        }
        ++inGroup;
        auto& section = sections.back();
        section.items.push_back(index);
        if (item.state != ItemState::Ok && section.worst != Tone::Bad)
            section.worst = toneOf(item.state);
        else if (hasWarning(item) && section.worst == Tone::Plain)
            section.worst = Tone::Warning;
    }
    return order == ItemOrder::ByGroup && m_inspection->hasFolders ? nested(std::move(sections), *m_inspection)
                                                                   : sections;
}

std::vector<ItemCatalogue::Match> ItemCatalogue::lookUp(const QString& text, std::size_t most) const
{
    constexpr std::size_t inPath = 3;
    const auto words = wordsOf(text);
    const auto typed = lowercased(text.trimmed().toStdString());
    std::vector<std::pair<std::size_t, Match>> ranked;
    for (const auto index : m_order) {
        const std::string_view names = m_searchText[index];
        auto rank = rankOf(names.substr(0, names.find('\n')), typed, words);
        if (rank.value_or(SIZE_MAX) > inPath && holdsWords(index, words))
            rank = inPath;
        Match match{index};
        for (const auto& alias : m_inspection->items[index].aliases) {
            if (const auto own = rankOf(lowercased(alias), typed, words); own && *own < rank.value_or(SIZE_MAX)) {
                rank = own;
                match.alias = alias;
            }
        }
        if (rank)
            ranked.emplace_back(*rank, match);
    }
    std::ranges::stable_sort(ranked, std::less(), &std::pair<std::size_t, Match>::first);
    std::vector<Match> best;
    for (const auto& [rank, match] : std::span(ranked).first(std::min(ranked.size(), most)))
        best.push_back(match);
    return best;
}

} // namespace bindery
