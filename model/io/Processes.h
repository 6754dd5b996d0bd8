#pragma once

#include "model/io/Error.h"

#include <QDateTime>

#include <optional>
#include <vector>

// What this machine shows of other programs. Any of it can be out of date by the time it is returned.
namespace bindery {

struct Process {
    std::int64_t pid = 0;
    std::string name;
    /// Empty for a process that has ended and not been collected.
    std::vector<std::string> arguments;

    /// Whether its name, or the file that it was started as, is `program`.
    bool runs(std::string_view program) const;
    /// A path that reaches, from here, the file that the process means by `path`, even inside a container.
    std::string pathTo(std::string_view path) const;
    std::optional<QDateTime> startTime() const;
    /// All of its threads have ended, and it keeps its number only because no parent has collected it.
    bool hasEnded() const;
};

Process describeProcess(std::int64_t pid);
/// Every other process whose name starts with `prefix`.
Result<std::vector<Process>> findProcesses(std::string_view prefix);

/// What would start a process again if it were only killed.
struct Supervisor {
    enum class Kind : std::uint8_t { None, SystemService, UserService, Docker, Podman, Parent };
    Kind kind = Kind::None;
    /// The unit, the container's id, or the parent's name.
    std::string name;
};
Supervisor supervisorOf(std::int64_t pid);
/// The part of supervisorOf() that reads the text of /proc/PID/cgroup.
Supervisor supervisorInCgroups(std::string_view text);

/// The TCP ports that something listens on, from the kernel's table. It opens no socket.
std::vector<int> listeningPorts();
/// Whether two paths lead to one file, through any links.
Result<bool> isSameFile(const std::string& one, const std::string& other);
/// Reads a small regular file that is no part of a store, such as a pid file, through any links.
Result<std::string> readSmallFile(const std::string& path);
std::optional<QDateTime> modificationTime(const std::string& path);

} // namespace bindery
