#include "repair/disk/WritableFolder.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Streaming.h"
#include "model/io/Text.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/file.h>
#include <sys/statvfs.h>
#include <sys/xattr.h>

#include <cstdio>

namespace bindery {
namespace {

constexpr int alwaysFlags = O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
constexpr int folderFlags = O_RDONLY | O_DIRECTORY;
constexpr const char* partialSuffix = ".part";

bool isUnsupported(const Error& error)
{
    return error.number == EINVAL || error.number == ENOSYS || error.number == ENOTSUP;
}

/// A user cannot give their own file a group that they are not in, and need not if that group has no rights of its own.
bool onlyAnIdleGroupDiffers(const Attributes& attributes)
{
    return attributes.user == ::geteuid() && ((attributes.mode >> 3U) & 7U) == (attributes.mode & 7U)
           && !attributes.extended.contains("system.posix_acl_access");
}

} // namespace

bool isOwnershipFailure(const Error& error)
{
    // The system's own refusals always name a path.
    return error.number == EPERM && error.path.empty();
}

bool isWriteDenied(const Error& error)
{
    return error.number == EACCES || error.number == EPERM || error.number == EROFS || error.number == EXDEV;
}

WritableFolder::WritableFolder(FileSystem& fileSystem, Descriptor descriptor, std::string path)
    : m_fileSystem(&fileSystem)
    , m_descriptor(std::move(descriptor))
    , m_path(std::move(path))
{
}

Result<long> WritableFolder::call(Call kind, std::string_view name, const std::function<long()>& systemCall) const
{
    const auto path = joinPath(m_path, name);
    FileSystem::Request request{kind, path};
    while (true) {
        if (const auto result = m_fileSystem->perform(request, systemCall); result >= 0)
            return result;
        if (errno != EINTR)
            return systemFailure(path);
    }
}

Result<WritableFolder> WritableFolder::open(FileSystem& fileSystem, const std::string& canonicalPath)
{
    WritableFolder folder(fileSystem, Descriptor(), canonicalPath);
    BINDERY_TRY(folder.call(Call::Open, {}, [&] {
        folder.m_descriptor = Descriptor(::open(canonicalPath.c_str(), folderFlags | alwaysFlags));
        return folder.m_descriptor.get();
    }));
    return folder;
}

Result<Descriptor> WritableFolder::openEntry(const std::string& name, int flags, mode_t newMode) const
{
    Descriptor file;
    BINDERY_TRY(call((flags & O_CREAT) != 0 ? Call::Create : Call::Open, name, [&] {
        file =
            Descriptor(::openat(m_descriptor.get(), name.empty() ? "." : name.c_str(), flags | alwaysFlags, newMode));
        return file.get();
    }));
    return file;
}

Result<Descriptor> WritableFolder::openRegular(const std::string& name) const
{
    const auto found = status(name);
    BINDERY_TRY(found);
    if (!S_ISREG(found->st_mode))
        return failure(joinPath(m_path, name), Tr::tr("It is not a regular file"), EINVAL);
    return openEntry(name, O_RDONLY);
}

Result<WritableFolder> WritableFolder::descend(std::string_view relative) const
{
    if (!relative.empty() && !isPlainPath(relative))
        return failure(relative, Tr::tr("The path leads outside the store"), EINVAL);
    std::optional<WritableFolder> folder;
    for (const auto part : split(relative, '/')) {
        const auto& parent = folder ? *folder : *this;
        auto child = parent.openEntry(std::string(part), folderFlags);
        BINDERY_TRY(child);
        folder = WritableFolder(*m_fileSystem, std::move(*child), joinPath(parent.m_path, part));
    }
    return std::move(folder).value();
}

Result<WritableFolder> WritableFolder::ensureFolder(const std::string& name, const Attributes& attributes) const
{
    auto folder = descend(name);
    if (folder || !folder.error().isAbsent())
        return folder;
    const auto made = call(Call::MakeFolder, name, [&] { return ::mkdirat(m_descriptor.get(), name.c_str(), 0700); });
    if (!made && made.error().number != EEXIST)
        return std::unexpected(made.error());
    folder = descend(name);
    BINDERY_TRY(folder);
    if (made)
        BINDERY_TRY(apply(attributes, folder->m_descriptor.get(), name));
    BINDERY_TRY(sync());
    return folder;
}

Result<WritableFolder> WritableFolder::makeFolder(const std::string& name, const Attributes& attributes) const
{
    BINDERY_TRY(
        call(Call::MakeFolder, name, [&] { return ::mkdirat(m_descriptor.get(), name.c_str(), attributes.mode); }));
    auto folder = descend(name);
    const auto applied = folder ? apply(attributes, folder->m_descriptor.get(), name) : std::unexpected(folder.error());
    if (!applied && !applied.error().isAbsent())
        std::ignore = removeFolder(name);
    BINDERY_TRY(applied);
    return folder;
}

Result<struct stat> WritableFolder::status(const std::string& name) const
{
    struct stat found{};
    BINDERY_TRY(call(Call::Status, name, [&] {
        return ::fstatat(m_descriptor.get(), name.c_str(), &found, AT_SYMLINK_NOFOLLOW | AT_EMPTY_PATH);
    }));
    return found;
}

Result<Attributes> WritableFolder::attributes(const std::string& name) const
{
    const auto found = status(name);
    BINDERY_TRY(found);
    Attributes result{found->st_uid, found->st_gid, found->st_mode & 07777U, {}, !name.empty()};
    if (name.empty())
        return result;
    const auto file = openRegular(name);
    BINDERY_TRY(file);
    std::string names(XATTR_LIST_MAX, '\0');
    const auto size = call(Call::Status, name, [&] { return ::flistxattr(file->get(), names.data(), names.size()); });
    if (!size && isUnsupported(size.error()))
        return result;
    BINDERY_TRY(size);
    names.resize(static_cast<std::size_t>(*size));
    for (const auto part : split(names, '\0')) {
        // The rest, such as security labels, are the system's to assign.
        if (!part.starts_with("user.") && part != "system.posix_acl_access")
            continue;
        const std::string key(part);
        std::string value(XATTR_SIZE_MAX, '\0');
        const auto length =
            call(Call::Status, name, [&] { return ::fgetxattr(file->get(), key.c_str(), value.data(), value.size()); });
        BINDERY_TRY(length);
        result.extended[key] = value.substr(0, static_cast<std::size_t>(*length));
    }
    return result;
}

Result<> WritableFolder::apply(const Attributes& attributes, int file, const std::string& name) const
{
    for (const auto& entry : attributes.extended)
        BINDERY_TRY(call(Call::SetAttributes, name, [&] {
            return ::fsetxattr(file, entry.first.c_str(), entry.second.data(), entry.second.size(), 0);
        }));
    const auto owned =
        call(Call::SetAttributes, name, [&] { return ::fchown(file, attributes.user, attributes.group); });
    if (!owned && owned.error().number == EPERM && attributes.ownerIsRequired && !onlyAnIdleGroupDiffers(attributes))
        return failure(
            {}, Tr::tr("A file could not be given its owner and group. Run Bindery as that user, or as root"), EPERM);
    if (!owned && owned.error().number != EPERM)
        return std::unexpected(owned.error());
    // After the owner, because changing that clears the set-id bits.
    BINDERY_TRY(call(Call::SetAttributes, name, [&] { return ::fchmod(file, attributes.mode); }));
    return {};
}

Result<std::vector<FolderEntry>> WritableFolder::list() const
{
    Result<std::vector<FolderEntry>> entries;
    BINDERY_TRY(call(Call::List, {}, [&] {
        entries = listOpenFolder(m_descriptor.get(), m_path);
        return 0;
    }));
    return entries;
}

Result<FolderStamp> WritableFolder::stamp() const
{
    Result<FolderStamp> stamp;
    BINDERY_TRY(call(Call::List, {}, [&] {
        stamp = FolderStamp::of(m_descriptor.get(), m_path);
        return 0;
    }));
    return stamp;
}

Result<std::uint64_t> WritableFolder::freeBytes() const
{
    const auto free = call(Call::Space, {}, [&]() -> long {
        struct statvfs space{};
        if (::fstatvfs(m_descriptor.get(), &space) != 0)
            return -1;
        // Some file systems report no size at all.
        return space.f_blocks == 0 ? std::numeric_limits<long>::max()
                                   : static_cast<long>(space.f_bavail * space.f_frsize);
    });
    BINDERY_TRY(free);
    return static_cast<std::uint64_t>(*free);
}

Result<std::string> WritableFolder::read(const std::string& name) const
{
    const auto file = openRegular(name);
    BINDERY_TRY(file);
    Result<std::string> bytes;
    BINDERY_TRY(call(Call::Read, name, [&] {
        bytes = readOpenFile(file->get(), joinPath(m_path, name), limits::fileBytes);
        return 0;
    }));
    return bytes;
}

Result<> WritableFolder::stream(const std::string& name, const Sink& sink) const
{
    const auto file = openRegular(name);
    BINDERY_TRY(file);
    Result<> streamed;
    BINDERY_TRY(call(Call::Read, name, [&] {
        streamed = streamOpenFile(file->get(), joinPath(m_path, name), sink);
        return 0;
    }));
    return streamed;
}

Result<std::optional<ContentHash>> WritableFolder::hash(const std::string& name) const
{
    const auto measured = measureStream([&](const Sink& sink) { return stream(name, sink); });
    if (!measured && measured.error().isAbsent())
        return std::nullopt;
    BINDERY_TRY(measured);
    return measured->hash;
}

Result<> WritableFolder::writeAll(int file, const std::string& name, std::string_view bytes) const
{
    const auto path = joinPath(m_path, name);
    while (!bytes.empty()) {
        FileSystem::Request request{Call::Write, path, bytes.size()};
        const auto written = m_fileSystem->perform(request, [&] { return ::write(file, bytes.data(), request.size); });
        if (written < 0 && errno != EINTR)
            return systemFailure(path);
        bytes.remove_prefix(static_cast<std::size_t>(std::max(written, 0L)));
    }
    return {};
}

Result<> WritableFolder::write(const std::string& name, std::string_view bytes, const Attributes& attributes) const
{
    return writeFrom(name, [&](const Sink& sink) { return sink(bytes); }, attributes);
}

Result<> WritableFolder::writeBy(const std::string& name, const std::function<Result<>(const std::string&)>& fill,
                                 const Attributes& attributes) const
{
    return writeFrom(name, [&](const Sink&) { return fill(joinPath(m_path, name + partialSuffix)); }, attributes);
}

Result<> WritableFolder::writeFrom(const std::string& name, const std::function<Result<>(const Sink&)>& produce,
                                   const Attributes& attributes) const
{
    const auto partial = name + partialSuffix;
    auto file = openEntry(partial, O_WRONLY | O_CREAT | O_EXCL);
    if (!file && file.error().number == EEXIST) {
        BINDERY_TRY(remove(partial));
        file = openEntry(partial, O_WRONLY | O_CREAT | O_EXCL);
    }
    BINDERY_TRY(file);
    auto written = [&]() -> Result<> {
        BINDERY_TRY(produce([&](std::string_view bytes) { return writeAll(file->get(), partial, bytes); }));
        BINDERY_TRY(apply(attributes, file->get(), partial));
        BINDERY_TRY(call(Call::Sync, partial, [&] { return ::fsync(file->get()); }));
        return moveOver(partial, *this, name);
    }();
    // On a full disk the half-written file holds the very space that is needed next.
    if (!written)
        std::ignore = remove(partial);
    return written;
}

Result<> WritableFolder::createInPlace(const std::string& name, std::string_view bytes,
                                       const Attributes& attributes) const
{
    const auto file = openEntry(name, O_WRONLY | O_CREAT | O_EXCL, attributes.mode);
    BINDERY_TRY(file);
    auto written = writeAll(file->get(), name, bytes);
    written = written ? apply(attributes, file->get(), name) : written;
    if (!written)
        std::ignore = remove(name);
    return written;
}

Result<> WritableFolder::overwrite(const std::string& name, std::string_view bytes) const
{
    const auto file = openEntry(name, O_WRONLY);
    BINDERY_TRY(file);
    return writeAll(file->get(), name, bytes);
}

Result<> WritableFolder::sync() const
{
    BINDERY_TRY(call(Call::Sync, {}, [&] { return ::fsync(m_descriptor.get()); }));
    return {};
}

Result<> WritableFolder::setMode(mode_t mode) const
{
    BINDERY_TRY(call(Call::SetAttributes, {}, [&] { return ::fchmod(m_descriptor.get(), mode); }));
    return {};
}

Result<> WritableFolder::setModified(const std::string& name, std::int64_t secondsSinceEpoch) const
{
    const std::array times{timespec{0, UTIME_OMIT}, timespec{secondsSinceEpoch, 0}};
    BINDERY_TRY(call(Call::SetAttributes, name,
                     [&] { return ::utimensat(m_descriptor.get(), name.c_str(), times.data(), AT_SYMLINK_NOFOLLOW); }));
    return {};
}

Result<> WritableFolder::rename(Call kind, const std::string& name, const WritableFolder& to,
                                const std::string& newName, unsigned flags) const
{
    BINDERY_TRY(to.call(kind, newName, [&] {
        return ::renameat2(m_descriptor.get(), name.c_str(), to.m_descriptor.get(), newName.c_str(), flags);
    }));
    return {};
}

Result<> WritableFolder::move(const std::string& name, const WritableFolder& to, const std::string& newName) const
{
    auto moved = rename(Call::Rename, name, to, newName, RENAME_NOREPLACE);
    if (moved || !isUnsupported(moved.error()))
        return moved;
    // A plain rename of a folder replaces nothing but an empty one.
    if (const auto source = status(name); source && S_ISDIR(source->st_mode))
        return to.status(newName) ? std::unexpected(Error::system(EEXIST, joinPath(to.m_path, newName)))
                                  : moveOver(name, to, newName);
    // A hard link refuses a taken name just as atomically.
    BINDERY_TRY(to.call(Call::Create, newName, [&] {
        return ::linkat(m_descriptor.get(), name.c_str(), to.m_descriptor.get(), newName.c_str(), 0);
    }));
    BINDERY_TRY(to.sync());
    return remove(name);
}

Result<> WritableFolder::moveOver(const std::string& name, const WritableFolder& to, const std::string& newName) const
{
    return rename(Call::Rename, name, to, newName, 0);
}

Result<bool> WritableFolder::exchange(const std::string& name, const WritableFolder& other,
                                      const std::string& otherName) const
{
    const auto swapped = rename(Call::Exchange, name, other, otherName, RENAME_EXCHANGE);
    if (!swapped && isUnsupported(swapped.error()))
        return false;
    BINDERY_TRY(swapped);
    return true;
}

Result<> WritableFolder::remove(const std::string& name) const
{
    BINDERY_TRY(call(Call::Remove, name, [&] { return ::unlinkat(m_descriptor.get(), name.c_str(), 0); }));
    return {};
}

Result<> WritableFolder::removeFolder(const std::string& name) const
{
    BINDERY_TRY(call(Call::Remove, name, [&] { return ::unlinkat(m_descriptor.get(), name.c_str(), AT_REMOVEDIR); }));
    return {};
}

Result<bool> WritableFolder::lock(int file, const std::string& name) const
{
    const auto locked = call(Call::Lock, name, [&] { return ::flock(file, LOCK_EX | LOCK_NB); });
    if (!locked && locked.error().number == EWOULDBLOCK)
        return false;
    BINDERY_TRY(locked);
    return true;
}

Result<bool> WritableFolder::tryLock() const
{
    return lock(m_descriptor.get(), {});
}

/// A lock file is never unlinked, so one with the wrong owner would shut the store's own program out for good. It
/// therefore gets its name last, wherever the file system allows that.
Result<> WritableFolder::createLockFile(const std::string& name, const Attributes& attributes) const
{
    Descriptor unnamed;
    if (call(Call::Create, name, [&] {
            unnamed = Descriptor(::openat(m_descriptor.get(), ".", O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
            return unnamed.get();
        })) {
        BINDERY_TRY(apply(attributes, unnamed.get(), name));
        const auto source = "/proc/self/fd/" + std::to_string(unnamed.get());
        if (call(Call::Create, name, [&] {
                return ::linkat(AT_FDCWD, source.c_str(), m_descriptor.get(), name.c_str(), AT_SYMLINK_FOLLOW);
            }))
            return {};
    }
    const auto created = openEntry(name, O_RDWR | O_CREAT | O_EXCL);
    if (!created && created.error().number == EEXIST)
        return {};
    BINDERY_TRY(created);
    return apply(attributes, created->get(), name);
}

Result<Descriptor> WritableFolder::tryLockFile(const std::string& name, const Attributes& attributes) const
{
    auto named = status(name);
    if (!named && named.error().isAbsent()) {
        BINDERY_TRY(createLockFile(name, attributes));
        named = status(name);
    }
    BINDERY_TRY(named);
    if (!S_ISREG(named->st_mode))
        return failure(joinPath(m_path, name), Tr::tr("It is not a regular file"), EINVAL);
    // NFS wants the file open for writing; everywhere else reading is enough.
    auto file = openEntry(name, O_RDWR);
    if (!file && file.error().number == EACCES)
        file = openEntry(name, O_RDONLY);
    BINDERY_TRY(file);
    const auto locked = lock(file->get(), name);
    BINDERY_TRY(locked);

    // A lock on a file that has been replaced meanwhile excludes nobody.
    struct stat held{};
    BINDERY_TRY(call(Call::Status, name, [&] { return ::fstat(file->get(), &held); }));
    named = status(name);
    if (!*locked || !named || named->st_ino != held.st_ino)
        return Descriptor();
    return file;
}

} // namespace bindery
