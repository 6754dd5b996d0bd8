#include "gui/items/ExportFlow.h"

#include "gui/common/ProgramEnd.h"
#include "model/Tr.h"
#include "model/report/Export.h"

#include <QFileDialog>

namespace bindery::gui {

ExportFlow::ExportFlow(Navigator& navigator, QWidget* button)
    : QObject(button)
    , m_navigator(navigator)
    , m_button(button)
{
}

ExportFlow::~ExportFlow()
{
    m_progress->cancel();
}

void ExportFlow::start(const Store& store, const std::string& collection, const std::set<std::string>& keys)
{
    if (m_exporting.isRunning())
        return;
    auto* dialog = new QFileDialog(m_button->window(), Tr::tr("Export as JSON Lines"), QDir::homePath(), "*.jsonl");
    dialog->setObjectName("exportFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("jsonl");
    dialog->selectFile(escapedForDisplay(collection) + ".jsonl");
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        m_button->setEnabled(false);
        m_navigator.announce(Tone::Note, Tr::tr("Exporting…"));
        m_exporting.start(
            [store, collection, keys, delay = delayProgramEnd(), file = QFile::encodeName(path).toStdString(),
             progress = m_progress] { return saveExport(store, collection, file, *progress, keys); },
            [this, path](const Result<Exported>& exported) {
                m_button->setEnabled(true);
                m_navigator.announce(exported && exported->gaps.isEmpty() ? Tone::Good : Tone::Bad,
                                     exported ? exportSentence(*exported, path)
                                              : Tr::tr("Nothing was exported. %1.").arg(exported.error().text()));
            });
    });
    dialog->open();
}

} // namespace bindery::gui
