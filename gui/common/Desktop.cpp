#include "gui/common/Desktop.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"

#include <QProcess>

namespace bindery::gui {

void openOnDesktop(const std::string& path, QObject* context, const std::function<void(const QString&)>& onFailure)
{
    // QDesktopServices reports only whether xdg-open has started. That may run for as long as the editor does, so it
    // has no parent that would end it.
    auto* process = new QProcess;
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    process->setStandardInputFile(QProcess::nullDevice());
    const auto name = escapedForDisplay(path);
    QObject::connect(process, &QProcess::finished, context, [=](int status) {
        if (status != 0)
            onFailure(
                Tr::tr("This desktop could not open “%1”. It may have no program set for such a file.").arg(name));
    });
    QObject::connect(process, &QProcess::errorOccurred, context, [=](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        onFailure(Tr::tr("“%1” cannot be opened, because the program xdg-open is not installed.").arg(name));
        process->deleteLater();
    });
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
    process->start(QStringLiteral("xdg-open"), {QString::fromLatin1(fileUrl(path).toEncoded())});
}

} // namespace bindery::gui
