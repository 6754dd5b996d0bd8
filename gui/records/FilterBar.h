#pragma once

#include "gui/session/Lens.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace bindery::gui {

class ElidedLabel;
class Histogram;

/// Shows and changes the collection and the filter of a lens. Each page that uses the lens has one.
class FilterBar final : public QWidget
{
public:
    explicit FilterBar(Lens& lens);

    /// Enter then leads from the text field to this view.
    void leadTo(QWidget* view);

private:
    void change(const std::function<void(RecordFilter&)>& edit);
    void connectChoices();
    void fillChoices();
    void fillValues();
    void showFilter();
    void showCounts();

    Lens& m_lens;
    /// Whose values are on offer.
    std::shared_ptr<const RecordColumn> m_listed;
    /// The controls are being set from the lens, and not by the user.
    bool m_isShowing = false;
    bool m_hasStates = false;
    QComboBox* m_collection;
    QLineEdit* m_text;
    QComboBox* m_show;
    QComboBox* m_field;
    QComboBox* m_value;
    ElidedLabel* m_counts;
    QPushButton* m_clear;
    Histogram* m_textLengths;
    Histogram* m_vectorLengths;
};

} // namespace bindery::gui
