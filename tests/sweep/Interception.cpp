#include "tests/sweep/Interception.h"

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <mutex>

// The functions below take the place of the C library's throughout this program, in SQLite's shared library too.
namespace bindery::test::sweep {
namespace {

using Kind = DiskCall::Kind;

struct Interception {
    std::string root;
    Interceptor interceptor;
    std::mutex mutex;
};
/// Null until it is needed, since these functions are called before any constructor has run.
Interception* active = nullptr;
const pid_t firstProcess = ::getpid();
thread_local bool isInside = false;

struct Place {
    int folder = AT_FDCWD;
    const char* name = "";

    std::string path() const
    {
        if (*name == '/' || folder == AT_FDCWD)
            return name;
        std::array<char, PATH_MAX> target{};
        std::ignore = ::readlink(("/proc/self/fd/" + std::to_string(folder)).c_str(), target.data(), target.size() - 1);
        return *name == '\0' ? target.data() : std::string(target.data()) + '/' + name;
    }
};

/// `perform` takes the size to write.
template <typename Perform>
long pass(Kind kind, const char* function, Place place, std::size_t size, const Perform& perform)
{
    if (active == nullptr || isInside)
        return perform(size);
    const int earlierError = errno;
    DiskCall call{kind, function, place.path(), size};
    errno = earlierError;
    if (!call.path.starts_with(active->root))
        return perform(size);
    const std::scoped_lock guard(active->mutex);
    isInside = true;
    const long result = active->interceptor(call, [&] { return perform(call.size); });
    isInside = false;
    return result;
}

/// Searching the machine's other processes for an owner would take most of the time of a sweep.
bool isOlderProcess(DIR* stream, const dirent& entry)
{
    const auto pid = std::strtol(entry.d_name, nullptr, 10);
    struct statfs system{};
    return entry.d_type == DT_DIR && pid > 0 && pid < firstProcess && ::fstatfs(::dirfd(stream), &system) == 0
           && system.f_type == PROC_SUPER_MAGIC;
}

Kind kindOfOpen(int flags)
{
    return (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? Kind::Create : Kind::Open;
}

} // namespace

void intercept(const std::string& root, Interceptor interceptor)
{
    static Interception interception;
    interception.root = root;
    interception.interceptor = std::move(interceptor);
    active = &interception;
}

// The label gives each the library's name, without clashing with the declaration in the library's header.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define REPLACE(Returned, name, parameters)                                                                            \
    extern "C" Returned replaced_##name parameters __asm__(#name);                                                     \
    extern "C" Returned replaced_##name parameters
#define ORIGINAL(name)                                                                                                 \
    static const auto original = reinterpret_cast<decltype(&replaced_##name)>(::dlsym(RTLD_NEXT, #name))
#define PLACE(...) (Place{__VA_ARGS__})
#define INTERCEPT(Returned, name, kind, place, parameters, arguments)                                                  \
    REPLACE(Returned, name, parameters)                                                                                \
    {                                                                                                                  \
        ORIGINAL(name);                                                                                                \
        return static_cast<Returned>(                                                                                  \
            pass(kind, #name, PLACE place, 0, [&](std::size_t) { return original arguments; }));                       \
    }
#define INTERCEPT_WRITE(name, parameters, arguments)                                                                   \
    REPLACE(ssize_t, name, parameters)                                                                                 \
    {                                                                                                                  \
        ORIGINAL(name);                                                                                                \
        return pass(Kind::Write, #name, {file}, wanted, [&](std::size_t size) { return original arguments; });         \
    }
/// For a function whose last argument is optional. Reading one that was not given is harmless on Linux.
#define INTERCEPT_VARIADIC(name, kind, place, parameters, last, arguments)                                             \
    REPLACE(int, name, parameters)                                                                                     \
    {                                                                                                                  \
        ORIGINAL(name);                                                                                                \
        std::va_list list;                                                                                             \
        va_start(list, last);                                                                                          \
        const auto extra = va_arg(list, void*);                                                                        \
        va_end(list);                                                                                                  \
        return static_cast<int>(pass(kind, #name, PLACE place, 0, [&](std::size_t) { return original arguments; }));   \
    }
// NOLINTEND(bugprone-macro-parentheses)

using Path = const char*;

// clang-format off
INTERCEPT_VARIADIC(open, kindOfOpen(flags), (AT_FDCWD, path), (Path path, int flags, ...), flags, (path, flags, extra))
INTERCEPT_VARIADIC(open64, kindOfOpen(flags), (AT_FDCWD, path), (Path path, int flags, ...), flags, (path, flags, extra))
INTERCEPT_VARIADIC(openat, kindOfOpen(flags), (at, path), (int at, Path path, int flags, ...), flags, (at, path, flags, extra))
INTERCEPT_VARIADIC(fcntl, Kind::Lock, (file), (int file, int command, ...), command, (file, command, extra))
INTERCEPT_VARIADIC(fcntl64, Kind::Lock, (file), (int file, int command, ...), command, (file, command, extra))
INTERCEPT(int, flock, Kind::Lock, (file), (int file, int how), (file, how))

INTERCEPT(int, access, Kind::Look, (AT_FDCWD, path), (Path path, int how), (path, how))
INTERCEPT(int, stat, Kind::Look, (AT_FDCWD, path), (Path path, void* status), (path, status))
INTERCEPT(int, stat64, Kind::Look, (AT_FDCWD, path), (Path path, void* status), (path, status))
INTERCEPT(int, lstat, Kind::Look, (AT_FDCWD, path), (Path path, void* status), (path, status))
INTERCEPT(int, fstat, Kind::Look, (file), (int file, void* status), (file, status))
INTERCEPT(int, fstat64, Kind::Look, (file), (int file, void* status), (file, status))
INTERCEPT(int, fstatat, Kind::Look, (at, path), (int at, Path path, void* status, int flags), (at, path, status, flags))
INTERCEPT(int, fstatvfs, Kind::Look, (file), (int file, void* status), (file, status))
INTERCEPT(ssize_t, flistxattr, Kind::Look, (file), (int file, char* names, size_t size), (file, names, size))
INTERCEPT(ssize_t, read, Kind::Look, (file), (int file, void* bytes, size_t size), (file, bytes, size))
INTERCEPT(ssize_t, pread, Kind::Look, (file), (int file, void* bytes, size_t size, off_t at), (file, bytes, size, at))
INTERCEPT(ssize_t, pread64, Kind::Look, (file), (int file, void* bytes, size_t size, off64_t at), (file, bytes, size, at))

INTERCEPT_WRITE(write, (int file, const void* bytes, size_t wanted), (file, bytes, size))
INTERCEPT_WRITE(pwrite64, (int file, const void* bytes, size_t wanted, off64_t at), (file, bytes, size, at))
INTERCEPT(int, truncate, Kind::Write, (AT_FDCWD, path), (Path path, off_t size), (path, size))
INTERCEPT(int, ftruncate64, Kind::Write, (file), (int file, off64_t size), (file, size))
INTERCEPT(int, fsync, Kind::Sync, (file), (int file), (file))
INTERCEPT(int, fdatasync, Kind::Sync, (file), (int file), (file))

INTERCEPT(int, mkdir, Kind::Create, (AT_FDCWD, path), (Path path, mode_t mode), (path, mode))
INTERCEPT(int, mkdirat, Kind::Create, (at, path), (int at, Path path, mode_t mode), (at, path, mode))
INTERCEPT(int, linkat, Kind::Create, (at, path), (int from, Path old, int at, Path path, int flags), (from, old, at, path, flags))
INTERCEPT(int, renameat2, Kind::Rename, (at, path), (int from, Path old, int at, Path path, unsigned flags), (from, old, at, path, flags))
INTERCEPT(int, unlink, Kind::Remove, (AT_FDCWD, path), (Path path), (path))
INTERCEPT(int, unlinkat, Kind::Remove, (at, path), (int at, Path path, int flags), (at, path, flags))
INTERCEPT(int, fchmod, Kind::Attributes, (file), (int file, mode_t mode), (file, mode))
INTERCEPT(int, fchown, Kind::Attributes, (file), (int file, uid_t user, gid_t group), (file, user, group))
// clang-format on

REPLACE(dirent*, readdir, (DIR * stream))
{
    ORIGINAL(readdir);
    dirent* entry = nullptr;
    pass(Kind::Look, "readdir", {::dirfd(stream)}, 0, [&](std::size_t) {
        while ((entry = original(stream)) != nullptr && isOlderProcess(stream, *entry)) {
        }
        return 0;
    });
    return entry;
}

/// The kernel takes milliseconds over its table of ports, and no owner in the sweeps listens on one.
REPLACE(void*, fopen64, (Path path, const char* mode))
{
    ORIGINAL(fopen64);
    return original(std::string_view(path).starts_with("/proc/net/") ? "/dev/null" : path, mode);
}

} // namespace bindery::test::sweep
