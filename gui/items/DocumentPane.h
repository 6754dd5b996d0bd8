#pragma once

#include "gui/common/Banner.h"
#include "gui/common/CodeView.h"
#include "gui/common/RowView.h"
#include "gui/items/FindBar.h"
#include "gui/session/Navigator.h"
#include "model/tables/RowModel.h"

class QTabWidget;
class QToolButton;

namespace bindery::gui {

struct Actions;
class PreviewView;

/// One item or auxiliary file: what is wrong with it, its source and symbols, a preview, its fields and its links.
class DocumentPane final : public QWidget
{
public:
    DocumentPane(Navigator& navigator, const Actions& actions);

    /// Reads in the background. With a line, or a problem that has one, it opens the source there. "" empties the pane.
    void load(const std::shared_ptr<const Inspection>& inspection, const std::string& key, const TextPlace& place);

private:
    void changeEvent(QEvent* event) override;
    void display(const QList<QImage>& images, TextPlace place);
    /// Returns the marks for the source, the worst first.
    std::vector<CodeView::Mark> showFindings();
    QWidget* makeSourceTab();
    QWidget* makeTabTools(const Actions& actions);
    FindBar::View viewInSight() const;
    void showOutline();
    void showTables();
    void follow(const Document::Link& link);
    void openInEditor();

    Navigator& m_navigator;
    const Actions& m_actions;
    std::shared_ptr<const Inspection> m_inspection;
    Document m_document;
    LatestJob m_loading;
    /// The tab that the user last picked, to return to after one that a problem called for.
    int m_preferredTab = 1;

    ElidedLabel* m_title;
    ElidedLabel* m_path;
    QPushButton* m_export;
    QVBoxLayout* m_notices;
    QTabWidget* m_tabs;
    CodeView* m_source;
    RowModel* m_symbols;
    RowView* m_symbolView;
    PreviewView* m_preview;
    RowModel* m_fields;
    RowModel* m_links;
    RowView* m_linkView;
    CodeView* m_copies;
    QToolButton* m_outline;
    FindBar* m_find;
    QList<QToolButton*> m_pageButtons;
};

} // namespace bindery::gui
