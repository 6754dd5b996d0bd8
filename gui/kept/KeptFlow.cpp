#include "gui/kept/KeptFlow.h"

#include "gui/common/Mnemonics.h"
#include "gui/common/ProgramEnd.h"
#include "gui/session/Session.h"
#include "model/Tr.h"
#include "repair/execute/Erasing.h"

#include <QMessageBox>
#include <QPushButton>

namespace bindery::gui {

KeptFlow::KeptFlow(Session& session, Clock& clock)
    : QObject(&session)
    , m_session(session)
    , m_clock(clock)
{
}

FileSystem& KeptFlow::fileSystem() const
{
    return m_session.fileSystem();
}

void KeptFlow::confirmErasing(const KeptCopy& copy, QWidget* parent)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Erase a Copy"),
                                copy.storeText() + '\n' + copy.label() + "\n\n" + copy.consequence(),
                                QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    auto* confirm = box->addButton(Tr::tr("Erase %1").arg(sizeText(copy.bytes)), QMessageBox::AcceptRole);
    confirm->setObjectName("confirm");
    addFreeMnemonic(*confirm);
    connect(box, &QDialog::finished, this, [=, this] {
        if (box->clickedButton() != confirm)
            return;
        Q_EMIT aboutToErase();
        m_erasing.start(
            [copy, delay = delayProgramEnd(), &fileSystem = fileSystem(), &clock = m_clock] {
                Progress unwatched;
                return erase(copy, {fileSystem, clock, unwatched});
            },
            [this](const Outcome& outcome) {
                m_session.rescan();
                Q_EMIT erased(outcome);
            });
    });
    box->open();
}

} // namespace bindery::gui
