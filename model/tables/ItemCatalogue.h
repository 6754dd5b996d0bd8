#pragma once

#include "model/tables/TwoLevelModel.h"

#include <array>

namespace bindery {

enum class ItemOrder : std::uint8_t { ByGroup, ByName, ProblemsFirst };

struct ItemFilter {
    /// Words that must all occur in an item's title, key or source, in any letter case.
    QString text;
    std::optional<ItemState> state;
    std::uint32_t facets = 0;
    std::optional<std::string> type;
    std::optional<std::string> tag;

    bool isEmpty() const { return text.trimmed().isEmpty() && !state && facets == 0 && !type && !tag; }
};

/// An inspection's items in reading order, ready to be filtered. Making one and using it take time on a large store,
/// so both belong on a worker thread. Immutable, and so safe on any.
class ItemCatalogue
{
public:
    struct Section {
        QString label;
        /// Indexes into Inspection::items.
        std::vector<std::uint32_t> items;
        Tone worst = Tone::Plain;
        /// The place of the section that holds it, which comes before it.
        std::optional<std::size_t> parent;
    };

    explicit ItemCatalogue(std::shared_ptr<const Inspection> inspection);

    const Inspection& inspection() const { return *m_inspection; }
    /// Unlike Inspection::countItems(), this takes no time.
    std::size_t count(ItemState state) const { return m_counts.at(static_cast<std::size_t>(state)); }
    /// Whether an item that parses has a problem all the same, such as a missing line in the index.
    bool hasWarning(const Item& item) const;
    /// The most used ones, sorted by name.
    const std::vector<std::string>& types() const { return m_types; }
    const std::vector<std::string>& tags() const { return m_tags; }

    /// Indexes into Inspection::items, in reading order.
    std::vector<std::uint32_t> matching(const ItemFilter& filter) const;
    /// The matching items under their headings. A huge group is cut into several sections, which keeps expanding one
    /// quick.
    std::vector<Section> outline(const ItemFilter& filter, ItemOrder order = ItemOrder::ByGroup) const;
    struct Match {
        std::uint32_t item = 0;
        /// The alias that matches, if its title does not match as well.
        std::string_view alias;
    };
    /// The best matches for what the user typed: names that start with it, then those that hold its words, its letters
    /// in their order, or it with a typo.
    std::vector<Match> lookUp(const QString& text, std::size_t most) const;

private:
    int urgencyOf(const Item& item) const;
    QString headingOf(const Item& item, ItemOrder order) const;
    bool shareHeading(const Item& one, const Item& other, ItemOrder order) const;
    bool holdsWords(std::uint32_t item, const std::vector<std::string>& words) const;

    std::shared_ptr<const Inspection> m_inspection;
    std::vector<std::uint32_t> m_order;
    /// For each item, its title, key and source in lower case.
    std::vector<std::string> m_searchText;
    std::vector<bool> m_hasOwnWarning;
    std::uint32_t m_warnedFacets = 0;
    std::array<std::size_t, 3> m_counts{};
    std::vector<std::string> m_types;
    std::vector<std::string> m_tags;
};

} // namespace bindery
