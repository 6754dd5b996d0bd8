#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "gui/session/Lens.h"
#include "gui/session/Navigator.h"
#include "model/tables/ItemModel.h"

class QComboBox;
class QLineEdit;

namespace bindery::gui {

struct Actions;
class DocumentPane;
class FilterBar;
class RecordPane;

/// The tree of items or the table of records, the selected one beside it, and the trail behind Back and Forward.
class ItemsPage final : public QWidget
{
public:
    ItemsPage(Navigator& navigator, const Actions& actions, Lens& lens);

    /// The lens has the catalogue already. After a rescan the filter, the selection and the trail stay.
    void display(std::shared_ptr<const ItemCatalogue> catalogue, bool isAnotherStore);
    /// Only the state and the facets of `filter` are used.
    void setFilter(const ItemFilter& filter);
    void visit(const std::string& key, const TextPlace& place);

private:
    enum class Pick : std::uint8_t { KeepDocument, FirstMatch };

    bool showsTable() const { return m_lens.set().collection != nullptr; }
    void showEvent(QShowEvent* event) override;
    void followLens();
    void pickFirstRecord();
    void fillFilters(bool keepChoices);
    ItemFilter filter() const;
    void refilter(Pick pick);
    void showOutline(std::vector<ItemCatalogue::Section> sections, Pick pick);
    void showCurrent(const TextPlace& place);
    void selectCurrent();
    std::string currentKey() const { return m_trail.empty() ? "" : m_trail[m_step]; }

    Lens& m_lens;
    /// The key of the current record of the lens, when it was last shown.
    std::string m_followed;
    bool m_isProvisional = false;
    std::shared_ptr<const ItemCatalogue> m_catalogue;
    std::vector<std::string> m_trail;
    std::size_t m_step = 0;
    bool m_isSelecting = false;
    LatestJob m_filtering;

    QAction* m_back;
    QAction* m_forward;
    QLineEdit* m_text;
    QComboBox* m_show;
    QComboBox* m_order;
    QComboBox* m_type;
    QComboBox* m_tag;
    ItemModel* m_model;
    RowView* m_view;
    QWidget* m_list;
    FilterBar* m_filters;
    RecordPane* m_records;
    DocumentPane* m_document;
};

} // namespace bindery::gui
