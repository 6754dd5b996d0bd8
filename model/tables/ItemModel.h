#pragma once

#include "model/tables/ItemCatalogue.h"

#include <span>

namespace bindery {

/// The sections of an outline with their items, followed by the store's auxiliary files.
class ItemModel final : public TwoLevelModel
{
public:
    using TwoLevelModel::TwoLevelModel;

    void setOutline(std::shared_ptr<const ItemCatalogue> catalogue, std::vector<ItemCatalogue::Section> sections,
                    bool withExtraDocuments);
    std::size_t itemCount() const;
    /// Invalid if the outline lacks it.
    QModelIndex find(std::string_view wanted) const;

private:
    const Item* itemAt(Place place) const;
    const ExtraDocument& extraDocumentAt(Place place) const;
    QString stateOf(const Item& item) const;
    QStringList headers() const override;
    std::size_t topCount() const override { return m_sections.size() + m_extraDocuments.size(); }
    std::size_t childCount(std::size_t top) const override;
    QString text(Place place, int column) const override;
    Tone tone(Place place) const override;
    std::string key(Place place) const override;
    std::string path(Place place) const override { return key(place); }

    std::shared_ptr<const ItemCatalogue> m_catalogue;
    std::vector<ItemCatalogue::Section> m_sections;
    /// The runs of auxiliaries that share a section.
    std::vector<std::span<const ExtraDocument>> m_extraDocuments;
};

} // namespace bindery
