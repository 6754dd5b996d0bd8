#pragma once

#include "gui/common/LatestJob.h"
#include "model/tables/RecordOutline.h"

#include <QObject>

namespace bindery::gui {

/// The collection, the filter and the selection that the table, the map and Query share.
class Lens final : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~Lens() override;

    /// After a rescan the collection, the filter and what is left of the selection stay.
    void display(std::shared_ptr<const ItemCatalogue> catalogue, bool isAnotherStore);
    /// Its collection is null for a store that has none.
    const RecordSet& set() const { return m_set; }
    void showCollection(const std::string& key);
    /// Goes to the collection of this record. Unset if the key is no record's.
    std::optional<std::uint32_t> reach(const std::string& key);

    /// Reads the fields of the records, from now on also after each scan of this store.
    void wantFields();
    /// For the time of a repair.
    void stopReading();
    /// Why the fields are missing, or "".
    const QString& problem() const { return m_problem; }
    /// Adds what the map knows of each row as a column, so that the table can do what the lasso does.
    void setTopics(std::shared_ptr<const RecordColumn> topics);

    const RecordFilter& filter() const { return m_filter; }
    void setFilter(RecordFilter filter);
    const RecordOrder& order() const { return m_order; }
    void setOrder(RecordOrder order);
    /// Null until the first one of this set has been made.
    const std::shared_ptr<const RecordOutline>& outline() const { return m_outline; }
    bool passes(std::uint32_t row) const { return !m_outline || m_outline->lineOfRow[row] >= 0; }

    /// By row. It holds nothing that the filter leaves out, so nobody removes what they cannot see.
    const std::vector<bool>& selection() const { return m_selection; }
    std::size_t selectedCount() const { return m_selectedCount; }
    std::optional<std::uint32_t> current() const { return m_current; }
    /// `origin` is the view that has this selection already.
    void select(std::vector<bool> selection, std::optional<std::uint32_t> current, const QObject* origin = nullptr);
    void selectOnly(std::uint32_t row);

Q_SIGNALS:
    /// There are other rows, and no outline yet. `isSameRecords` if only their findings have changed.
    void setChanged(bool isSameRecords);
    void filterChanged();
    /// The selection may have shrunk with it.
    void outlineChanged();
    void selectionChanged(const QObject* origin);

private:
    void turnTo(RecordSet set, bool isSameCollection);
    void readFields();
    void arrange();
    void narrowSelection();

    RecordSet m_set;
    std::shared_ptr<const RecordColumns> m_fields;
    std::shared_ptr<const RecordColumn> m_topics;
    bool m_wantsFields = false;
    QString m_problem;
    RecordFilter m_filter;
    RecordOrder m_order;
    std::shared_ptr<const RecordOutline> m_outline;
    std::vector<bool> m_selection;
    std::size_t m_selectedCount = 0;
    std::optional<std::uint32_t> m_current;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_reading;
    LatestJob m_arranging;
};

} // namespace bindery::gui
