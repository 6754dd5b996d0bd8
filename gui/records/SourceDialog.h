#pragma once

#include "gui/common/LatestJob.h"
#include "model/records/SourceText.h"
#include "model/tables/RecordOutline.h"

#include <QDialog>

class QPlainTextEdit;

namespace bindery::gui {

class ElidedLabel;

/// The chunks of one record's source as a document, opened at that record. It deletes itself.
class SourceDialog final : public QDialog
{
public:
    SourceDialog(const RecordSet& set, const Item& item, QWidget* parent);
    ~SourceDialog() override;

private:
    /// A few at a time, so that a long source does not hold the window up.
    void addPassages();

    std::string m_id;
    std::vector<Passage> m_passages;
    std::size_t m_added = 0;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestJob m_reading;
    ElidedLabel* m_status;
    QPlainTextEdit* m_text;
};

} // namespace bindery::gui
