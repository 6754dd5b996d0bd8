#pragma once

#include "model/io/Descriptor.h"

#include <string>
#include <vector>

namespace bindery {

/// Notices changes in a set of folders. QFileSystemWatcher misses a file that is rewritten in place, which is how
/// several owners write, so this asks inotify directly. A folder that cannot be watched is passed over.
class ChangeWatch
{
public:
    ChangeWatch(const std::string& root, const std::vector<std::string>& folders);

    /// Becomes readable when there is something to take; -1 if the system offers no watching.
    int descriptor() const { return m_events.get(); }
    /// Whether anything but Bindery's own records changed since the last call. Never blocks.
    bool takeChanges();

private:
    Descriptor m_events;
};

} // namespace bindery
