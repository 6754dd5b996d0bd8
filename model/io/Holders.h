#pragma once

#include "model/io/Processes.h"

#include <QStringList>

namespace bindery {

struct Holder {
    Process process;
    /// One of the files that it has open or locked, as an index into the list that was asked about.
    std::size_t file = 0;
    /// What it has open was once at that path, and has been deleted or replaced since.
    bool hasOldFile = false;
};

/// The other processes that have any of these files open or locked, or a deleted file of the same path, each once.
/// Finding none proves little: those of other users, containers and machines may be invisible.
std::vector<Holder> findHolders(const std::vector<std::string>& paths);
/// As evidence, for the holders of one database: a sentence on each, or one saying that none was seen.
QStringList describeHolders(const std::vector<Holder>& holders);
/// The same for those alone that have an old file open. It is empty if there are none.
QString describeHoldersOfOldFile(const std::vector<Holder>& holders);
/// What to do about those.
QString remedyForOldFile();
/// There a process id in a lock file may be another machine's.
bool isOnNetworkFileSystem(const std::string& path);

} // namespace bindery
