#pragma once

#include "model/io/Processes.h"

#include <QStringList>

namespace bindery {

struct Holder {
    Process process;
    /// One of the files that it has open or locked, as an index into the list that was asked about.
    std::size_t file = 0;
};

/// The other processes that have any of these files open or locked, each once. Finding none proves little: those of
/// other users, containers and machines may be invisible.
std::vector<Holder> findHolders(const std::vector<std::string>& paths);
/// As evidence, for the holders of one database: a sentence on each, or one saying that none was seen.
QStringList describeHolders(const std::vector<Holder>& holders);
/// There a process id in a lock file may be another machine's.
bool isOnNetworkFileSystem(const std::string& path);

} // namespace bindery
