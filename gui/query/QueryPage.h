#pragma once

#include "gui/common/Banner.h"
#include "gui/common/LatestJob.h"
#include "gui/common/RowView.h"
#include "gui/session/Lens.h"
#include "gui/session/Navigator.h"
#include "model/records/Retrieval.h"
#include "model/tables/RowModel.h"

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace bindery::gui {

class Settings;

/// Shows the records nearest to a query beside those that the owner's search graph returns, and says why one that the
/// user expected does not come back.
class QueryPage final : public QWidget
{
public:
    QueryPage(Navigator& navigator, Settings& settings, Lens& lens);
    ~QueryPage() override;

    void display(std::shared_ptr<const Inspection> inspection, bool isAnotherStore);
    /// Asks with the record's own vector, and expects the record itself.
    void askAbout(const Item& item);

private:
    /// In the order of their list.
    enum class Source : std::uint8_t { Record, Vector, Text };
    struct Column {
        QWidget* panel = nullptr;
        RowModel* model = nullptr;
        RowView* view = nullptr;
    };

    QLayout* makeForm();
    Column makeColumn(const QString& heading, const char* objectName);
    Source source() const;
    void showForm();
    void ask();
    void stop();
    void showAnswer(const std::shared_ptr<const Inspection>& inspection, const Retrieval& retrieval);
    void showHits();
    void showCollection();
    void showSelection(const QObject* origin);
    void tellSelection(const RowView& view);
    void showNothing(const QString& why);

    Navigator& m_navigator;
    Settings& m_settings;
    Lens& m_lens;
    /// The answer points into its inspection.
    std::pair<std::shared_ptr<const Inspection>, Retrieval> m_answered;
    /// The lists are being set from the lens, and not by the user.
    bool m_isShowing = false;
    std::shared_ptr<const Inspection> m_inspection;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_asking;

    QFormLayout* m_form;
    QComboBox* m_source;
    QLineEdit* m_input;
    QPushButton* m_ask;
    QLineEdit* m_command;
    QComboBox* m_collection;
    QLineEdit* m_expected;
    Banner* m_answer;
    Column m_exact;
    Column m_owners;
    QLabel* m_summary;
    QPushButton* m_showOnMap;
};

} // namespace bindery::gui
