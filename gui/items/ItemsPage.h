#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "gui/session/Navigator.h"
#include "model/tables/ItemModel.h"

class QComboBox;
class QLineEdit;

namespace bindery::gui {

struct Actions;
class DocumentPane;
class RecordBar;

/// The filterable tree of items, the selected one beside it, and the trail behind Back and Forward.
class ItemsPage final : public QWidget
{
public:
    ItemsPage(Navigator& navigator, const Actions& actions);

    /// After a rescan the filter, the selection and the trail stay.
    void display(std::shared_ptr<const ItemCatalogue> catalogue, bool isAnotherStore);
    /// Only the state and the facets of `filter` are used.
    void setFilter(const ItemFilter& filter);
    void visit(const std::string& key, int line);

private:
    enum class Pick : std::uint8_t { KeepDocument, FirstMatch };

    void fillFilters(bool keepChoices);
    ItemFilter filter() const;
    void refilter(Pick pick);
    void showOutline(std::vector<ItemCatalogue::Section> sections, Pick pick);
    void showCurrent(int line);
    void selectCurrent();
    std::string currentKey() const { return m_trail.empty() ? "" : m_trail[m_step]; }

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
    RecordBar* m_records;
    DocumentPane* m_document;
};

} // namespace bindery::gui
