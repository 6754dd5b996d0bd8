#pragma once

#include <QProcess>

namespace bindery::test {

/// Where tests/interop/install has put the owner programs, or "".
inline QString ownersFolder()
{
    return qEnvironmentVariable("BINDERY_OWNERS");
}

/// Starts one with these variables added and, where the system allows it, in a network namespace of its own.
inline void startOwner(QProcess& process, QStringList command, const QStringList& variables)
{
    static const bool canIsolate = QProcess::execute("unshare", {"-rn", "true"}) == 0;
    command = QStringList{"env"} + variables + command;
    if (canIsolate)
        command = QStringList{"unshare", "-rn"} + command;
    process.start(command.first(), command.mid(1));
}

} // namespace bindery::test
