#pragma once

#include "model/io/Processes.h"

#include <QStringList>

namespace bindery::agentmemory {

/// A running iii engine, or a process that may be one.
struct Engine {
    enum class Serves : std::uint8_t { ThisStore, AnotherStore, Unknown };

    Process process;
    Serves serves = Serves::Unknown;
    /// A sentence that names it and says how its store was found out.
    QString evidence;
};

/// Compares the store in the process's configuration with the folder `root`. Nothing if the process has ended.
std::optional<Engine> examineEngine(Process process, const std::string& root);
/// Examines every process that is named like an engine. It signals none.
Result<std::vector<Engine>> findEngines(const std::string& root);
/// How to stop this process so that it stays stopped.
QStringList howToStop(const Process& process);

} // namespace bindery::agentmemory
