#pragma once

#include "model/tables/ItemCatalogue.h"
#include "model/tables/RowModel.h"

#include <span>

namespace bindery {

/// The sections of an outline with their subsections and items, followed by the store's auxiliary files. It has the
/// roles of TwoLevelModel.
class ItemModel final : public QAbstractItemModel
{
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setOutline(std::shared_ptr<const ItemCatalogue> catalogue, std::vector<ItemCatalogue::Section> sections,
                    bool withExtraDocuments);
    std::size_t itemCount() const;
    /// Invalid if the outline lacks it.
    QModelIndex find(std::string_view wanted) const;
    /// The first item or file that is in the fewest sections, or "".
    std::string firstKey() const;
    /// The rows that have children, each after its parent.
    QModelIndexList headings() const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Its rows are its subsections, and then its items or files.
    struct Node {
        ItemCatalogue::Section section;
        std::span<const ExtraDocument> documents;
        std::vector<std::size_t> subsections;
        std::size_t parent = 0;
        int row = 0;
        /// Of items or files, at any depth.
        std::size_t total = 0;
    };

    /// Null for an item or a file.
    const Node* nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(std::size_t node) const;
    Row rowAt(const QModelIndex& index) const;
    QString stateOf(const Item& item) const;
    Tone toneOfItem(const Item& item) const;

    std::shared_ptr<const ItemCatalogue> m_catalogue;
    /// The first holds the top rows. The id of an index is the place of its parent here.
    std::vector<Node> m_nodes{1};
};

} // namespace bindery
