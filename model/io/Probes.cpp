#include "model/io/Probes.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <limits>
#include <sstream>

namespace bindery {
namespace {

std::optional<std::int64_t> flockHolder(int file)
{
    struct stat status{};
    if (::fstat(file, &status) != 0)
        return std::nullopt;
    for (const auto& lock : listKernelLocks()) {
        if (lock.isFlock && lock.device == status.st_dev && lock.inode == status.st_ino)
            return lock.pid;
    }
    return std::nullopt;
}

} // namespace

std::vector<KernelLock> listKernelLocks()
{
    std::vector<KernelLock> all;
    std::ifstream locks("/proc/locks");
    for (std::string line; std::getline(locks, line);) {
        // "1: FLOCK  ADVISORY  WRITE 4242 fe:00:1311 0 EOF"
        std::istringstream fields(line);
        std::string ignored;
        std::string kind;
        KernelLock lock;
        unsigned major = 0;
        unsigned minor = 0;
        char colon = 0;
        fields >> ignored >> kind >> ignored >> ignored >> lock.pid;
        fields >> std::hex >> major >> colon >> minor >> colon >> std::dec >> lock.inode;
        if (fields && lock.pid > 0)
            all.push_back({kind == "FLOCK", lock.pid, makedev(major, minor), lock.inode});
    }
    return all;
}

bool isLockedByAnother(const std::string& path)
{
    // Closing a descriptor drops every lock that its process has on the file, so a child does the asking.
    const pid_t caller = ::getpid();
    const pid_t child = ::fork();
    if (child == 0) {
        // The child of a program with threads makes only bare system calls, since a library may have wrapped the
        // others. It first lets go of the descriptors that it inherited, each of which would keep an `flock` alive.
        ::syscall(SYS_close_range, 0U, ~0U, 0U);
        const auto file = ::syscall(SYS_openat, AT_FDCWD, path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
        struct flock wanted{.l_type = F_WRLCK, .l_whence = SEEK_SET};
        const bool isLocked = ::syscall(SYS_fcntl, file, F_GETLK, &wanted) == 0 && wanted.l_type != F_UNLCK;
        ::_exit(isLocked && wanted.l_pid != caller ? 1 : 0);
    }
    int status = 0;
    return child > 0 && TEMP_FAILURE_RETRY(::waitpid(child, &status, 0)) == child && WIFEXITED(status)
           && WEXITSTATUS(status) == 1;
}

bool processIsAlive(std::int64_t pid)
{
    if (pid <= 0 || pid > std::numeric_limits<pid_t>::max())
        return false;
    return ::kill(static_cast<pid_t>(pid), 0) == 0 || errno == EPERM;
}

std::string processName(std::int64_t pid)
{
    std::ifstream file("/proc/" + std::to_string(pid) + "/comm");
    std::string name;
    std::getline(file, name);
    return name;
}

Result<FlockState> probeFlock(int file, std::string_view path)
{
    if (::flock(file, LOCK_SH | LOCK_NB) == 0) {
        ::flock(file, LOCK_UN);
        return FlockState{};
    }
    if (errno != EWOULDBLOCK)
        return systemFailure(path);
    return FlockState{true, flockHolder(file)};
}

} // namespace bindery
