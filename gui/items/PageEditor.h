#pragma once

#include "gui/common/Banner.h"
#include "gui/common/CodeView.h"
#include "model/io/Spelling.h"

#include <QDialog>

namespace bindery::gui {

class RepairFlow;

/// Edits the text of a page, and says what its owner would make of it as the user types. It stays open until the edit
/// has been saved or discarded, and then deletes itself.
class PageEditor final : public QDialog
{
public:
    PageEditor(std::shared_ptr<const Inspection> inspection, std::string key, int line, RepairFlow& repairs,
               QWidget* parent);

    void reject() override;

private:
    void start(const Document& document, int line);
    std::string bytes() const;
    void judge();
    void showVerdict(const std::vector<Finding>& findings);

    std::shared_ptr<const Inspection> m_inspection;
    std::string m_key;
    /// Both are of the page as it was opened.
    std::optional<EditableText> m_original;
    ContentHash m_hash;
    LatestJob m_job;
    Banner* m_verdict;
    CodeView* m_text;
    QPushButton* m_save;
};

} // namespace bindery::gui
