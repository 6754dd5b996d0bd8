#include "model/store/ChangeWatch.h"

#include "model/io/Paths.h"
#include "model/store/Store.h"

#include <sys/inotify.h>

#include <array>
#include <cstring>

namespace bindery {

ChangeWatch::ChangeWatch(const std::string& root, const std::vector<std::string>& folders)
    : m_events(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC))
{
    constexpr auto mask = IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF
                          | IN_ONLYDIR | IN_DONT_FOLLOW;
    for (const auto& folder : folders)
        ::inotify_add_watch(m_events.get(), joinPath(root, folder).c_str(), mask);
}

bool ChangeWatch::takeChanges()
{
    bool changed = false;
    std::array<char, 16384> buffer{};
    for (ssize_t size = 0; (size = ::read(m_events.get(), buffer.data(), buffer.size())) > 0;) {
        for (std::size_t at = 0; at < static_cast<std::size_t>(size);) {
            inotify_event event{};
            std::memcpy(&event, &buffer.at(at), sizeof event);
            at += sizeof event;
            const std::string_view name = event.len == 0 ? "" : &buffer.at(at);
            // As root, SQLite gives these two their database's owner again each time it reads them.
            const bool isOurReading = event.mask == IN_ATTRIB && (name.ends_with("-wal") || name.ends_with("-shm"));
            changed = changed || (!isRecordsFolder(name) && !isOurReading);
            at += event.len;
        }
    }
    return changed;
}

} // namespace bindery
