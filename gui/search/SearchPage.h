#pragma once

#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "gui/session/Navigator.h"
#include "model/tables/HitModel.h"

#include <QTimer>

class QLineEdit;

namespace bindery::gui {

/// Searches as the user types. The index holds copies of the user's text, so none is built until the page is shown.
class SearchPage final : public QWidget
{
public:
    explicit SearchPage(Navigator& navigator);
    ~SearchPage() override;

    void display(std::shared_ptr<const Inspection> inspection, bool isAnotherStore);
    void focusQuery();
    /// Stops indexing and drops the hits. The next search builds the index again.
    void forget();

private:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void updateIndex();
    void search();
    void showNothing(const QString& why);
    void open(const QModelIndex& index);

    Navigator& m_navigator;
    std::shared_ptr<const Inspection> m_inspection;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_indexing;
    LatestJob m_searching;
    QTimer m_progressTimer;
    bool m_isOutdated = true;
    bool m_isComplete = true;

    QLineEdit* m_query;
    HitModel* m_model;
    RowView* m_list;
    ElidedLabel* m_status;
};

} // namespace bindery::gui
