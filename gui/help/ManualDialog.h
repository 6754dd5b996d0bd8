#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace bindery::gui {

/// The manual, which is compiled in so that it is there however Bindery was installed.
class ManualDialog final : public QDialog
{
public:
    explicit ManualDialog(QWidget* parent);

private:
    void showPage(const QString& file);
    void follow(const QUrl& url);

    QListWidget* m_pages;
    QTextBrowser* m_text;
};

} // namespace bindery::gui
