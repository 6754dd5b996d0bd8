#include "gui/compare/ReportDialog.h"

#include "gui/common/Banner.h"
#include "gui/common/ProgramEnd.h"
#include "model/Tr.h"
#include "model/report/ReportFile.h"
#include "model/store/Labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>

namespace bindery::gui {

ReportDialog::ReportDialog(Store store, MakeReport makeReport, Banner& news)
    : QDialog(news.window())
    , m_store(std::move(store))
    , m_makeReport(std::move(makeReport))
    , m_news(news)
    , m_form(new QComboBox)
    , m_omitPaths(new QCheckBox(Tr::tr("Leave out &paths")))
    , m_omitText(new QCheckBox(Tr::tr("Leave out my &text, titles included")))
{
    setObjectName("reportDialog");
    setWindowTitle(Tr::tr("Save a Report"));
    m_form->setObjectName("reportForm");
    m_form->setAccessibleName(Tr::tr("Kind of file"));
    m_form->addItem(Tr::tr("A web page that needs no other file"), "html");
    m_form->addItem(Tr::tr("JSON, for programs"), "json");
    m_form->addItem(Tr::tr("CSV, for spreadsheets"), "csv");
    m_omitPaths->setObjectName("omitPaths");
    m_omitText->setObjectName("omitText");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(makeButton(Tr::tr("&Save…"), "chooseReportFile"), QDialogButtonBox::AcceptRole);
    auto* layout = makePageLayout(this);
    for (auto* widget : std::initializer_list<QWidget*>{m_form, m_omitPaths, m_omitText, buttons})
        layout->addWidget(widget);
    connect(buttons, &QDialogButtonBox::accepted, this, &ReportDialog::askForFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, &QObject::deleteLater);
}

void ReportDialog::askForFile()
{
    const auto suffix = m_form->currentData().toString();
    auto* dialog = new QFileDialog(this, windowTitle(), QDir::homePath(), "*." + suffix);
    dialog->setObjectName("reportFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile((m_omitPaths->isChecked() ? "report" : storeName(m_store)) + '.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, &ReportDialog::save);
    dialog->open();
}

void ReportDialog::save(const QString& path)
{
    m_saving.start(
        [makeReport = m_makeReport, delay = delayProgramEnd(),
         omissions = Omissions{m_omitPaths->isChecked(), m_omitText->isChecked()}, store = m_store,
         file = QFile::encodeName(path).toStdString()] {
            return saveReport(makeReport(omissions, reportFormOf(file) == ReportForm::Html), file, store);
        },
        [this, path](const Result<>& saved) {
            m_news.announce(saved ? Tone::Good : Tone::Bad,
                            saved ? Tr::tr("The report is in %1.").arg(path)
                                  : Tr::tr("The report was not saved. %1.").arg(saved.error().text()));
            deleteLater();
        });
    accept();
}

} // namespace bindery::gui
