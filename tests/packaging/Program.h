#pragma once

#include <QProcess>

namespace bindery::test {

/// Runs a program to its end. `variables` are NAME=VALUE.
struct Program {
    explicit Program(const QStringList& command, const QStringList& variables = {})
    {
        QProcess process;
        process.start("env", variables + command);
        if (process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit)
            status = process.exitCode();
        output = QString::fromUtf8(process.readAllStandardOutput());
        everything = output + QString::fromUtf8(process.readAllStandardError());
    }

    int status = -1;
    QString output;
    QString everything;
};

} // namespace bindery::test
