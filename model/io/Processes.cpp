#include "model/io/Processes.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Probes.h"
#include "model/io/ReadOnlyTree.h"
#include "model/io/Text.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <fstream>
#include <sstream>

namespace bindery {
namespace {

std::string folderOf(std::int64_t pid)
{
    return "/proc/" + std::to_string(pid);
}

/// The kernel gives these files no size, so they are read as a stream.
std::string readKernelFile(const std::string& path)
{
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return std::move(text).str();
}

std::int64_t numberIn(std::string_view text, int base = 10)
{
    return QByteArray::fromStdString(std::string(text)).toLongLong(nullptr, base);
}

/// A field of /proc/PID/stat, counted from 1 as proc(5) does. The second is the name, which may hold anything.
std::string statusText(std::int64_t pid, std::size_t number)
{
    const auto text = readKernelFile(folderOf(pid) + "/stat");
    const auto fields = split(std::string_view(text).substr(text.rfind(')') + 1), ' ');
    return number - 2 < fields.size() ? std::string(fields[number - 2]) : "";
}

std::int64_t statusField(std::int64_t pid, std::size_t number)
{
    return numberIn(statusText(pid, number));
}

/// The nearest container or service above a control group. Both may make groups of their own below theirs.
Supervisor supervisorOfGroup(std::string_view line)
{
    using Kind = Supervisor::Kind;
    constexpr std::size_t shortId = 12;
    const auto units = split(line, '/');
    for (auto at = units.size(); at-- > 1;) {
        const auto unit = units[at];
        if (unit.ends_with(".service")) {
            // A desktop makes a service of each application, and stopping that one would close the user's terminal.
            if (unit.starts_with("user@") || unit.starts_with("app-") || unit.contains("terminal"))
                return {};
            return {line.contains("/user@") ? Kind::UserService : Kind::SystemService, std::string(unit)};
        }
        if (unit.starts_with("docker-") || unit.starts_with("libpod-"))
            return {unit.starts_with("docker-") ? Kind::Docker : Kind::Podman,
                    std::string(unit.substr(unit.rfind('-') + 1, shortId))};
        if (units[at - 1] == "docker")
            return {Kind::Docker, std::string(unit.substr(0, shortId))};
    }
    return {};
}

} // namespace

bool Process::runs(std::string_view program) const
{
    return !arguments.empty() && (name == program || nameOf(arguments.front()) == program);
}

std::string Process::pathTo(std::string_view path) const
{
    return folderOf(pid) + (path.starts_with('/') ? "/root" : "/cwd/") + std::string(path);
}

std::optional<QDateTime> Process::startTime() const
{
    constexpr std::size_t startField = 22;
    const auto ticks = statusField(pid, startField);
    timespec sinceBoot{};
    if (ticks <= 0 || ::clock_gettime(CLOCK_BOOTTIME, &sinceBoot) != 0)
        return std::nullopt;
    // It is compared with file times, so it is on the machine's clock and not on an injected one.
    return QDateTime::currentDateTimeUtc().addSecs((ticks / ::sysconf(_SC_CLK_TCK)) - sinceBoot.tv_sec);
}

bool Process::hasEnded() const
{
    constexpr std::size_t stateField = 3;
    constexpr std::size_t threadsField = 20;
    return statusText(pid, stateField) == "Z" && statusField(pid, threadsField) == 1;
}

Process describeProcess(std::int64_t pid)
{
    Process process{pid, processName(pid)};
    const auto line = readKernelFile(folderOf(pid) + "/cmdline");
    for (const auto word : split(line, '\0')) {
        if (!word.empty())
            process.arguments.emplace_back(word);
    }
    return process;
}

Result<std::vector<Process>> findProcesses(std::string_view prefix)
{
    const auto tree = ReadOnlyTree::open("/proc");
    BINDERY_TRY(tree);
    const auto entries = tree->list("");
    BINDERY_TRY(entries);
    if (entries->empty())
        return failure("/proc", Tr::tr("It is not mounted"));
    std::vector<Process> found;
    for (const auto& entry : *entries) {
        const auto pid = isDigits(entry.name) ? numberIn(entry.name) : 0;
        if (pid == 0 || pid == ::getpid())
            continue;
        auto process = describeProcess(pid);
        if (!process.arguments.empty()
            && (process.name.starts_with(prefix) || nameOf(process.arguments.front()).starts_with(prefix)))
            found.push_back(std::move(process));
    }
    return found;
}

Supervisor supervisorInCgroups(std::string_view text)
{
    for (const auto line : linesOf(text)) {
        if (auto supervisor = supervisorOfGroup(line); supervisor.kind != Supervisor::Kind::None)
            return supervisor;
    }
    return {};
}

Supervisor supervisorOf(std::int64_t pid)
{
    constexpr std::size_t parentField = 4;
    const auto groups = readKernelFile(folderOf(pid) + "/cgroup");
    // A container or service that Bindery itself runs in is not the one to stop.
    auto supervisor = groups == readKernelFile("/proc/self/cgroup") ? Supervisor() : supervisorInCgroups(groups);
    if (const auto parent = statusField(pid, parentField); supervisor.kind == Supervisor::Kind::None && parent > 1)
        return {Supervisor::Kind::Parent, processName(parent)};
    return supervisor;
}

std::vector<int> listeningPorts()
{
    std::vector<int> ports;
    for (const auto* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        std::ifstream lines(table);
        for (std::string line; std::getline(lines, line);) {
            // "0: 0100007F:0C27 00000000:0000 0A ..."
            std::string ignored;
            std::string local;
            std::string state;
            std::istringstream(line) >> ignored >> local >> ignored >> state;
            if (state == "0A")
                ports.push_back(static_cast<int>(numberIn(local.substr(local.find(':') + 1), 16)));
        }
    }
    return ports;
}

Result<bool> isSameFile(const std::string& one, const std::string& other)
{
    struct stat first{};
    struct stat second{};
    if (::stat(one.c_str(), &first) != 0)
        return systemFailure(one);
    if (::stat(other.c_str(), &second) != 0)
        return systemFailure(other);
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

Result<std::string> readSmallFile(const std::string& path)
{
    // Merely opening a device can act on it, so look first.
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return systemFailure(path);
    if (!S_ISREG(status.st_mode))
        return failure(path, Tr::tr("It is not a regular file"), EINVAL);
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    if (!file)
        return systemFailure(path);
    return readOpenFile(file.get(), path, limits::mebibyte);
}

std::optional<QDateTime> modificationTime(const std::string& path)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return QDateTime::fromSecsSinceEpoch(status.st_mtim.tv_sec, Qt::UTC);
}

} // namespace bindery
