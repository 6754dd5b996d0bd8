#include "model/io/ReadOnlyTree.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <memory>

namespace bindery {
namespace {

constexpr int folderFlags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
constexpr int fileFlags = O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;

std::unexpected<Error> notRegular(std::string_view path, FileKind kind)
{
    if (kind == FileKind::Folder)
        return failure(path, Tr::tr("It is a folder, not a file"), EISDIR);
    if (kind == FileKind::Symlink)
        return failure(path, Tr::tr("It is a symbolic link, which Bindery does not follow here"), ELOOP);
    return failure(path, Tr::tr("It is a pipe, socket or device, not a regular file"), EINVAL);
}

std::unexpected<Error> tooLarge(std::string_view path, std::size_t limit)
{
    return failure(path, Tr::tr("It is larger than the limit of %1 MiB").arg(limit / limits::mebibyte), EFBIG);
}

/// Returns the number of bytes now at the start of `buffer`, which only ever grows.
Result<std::size_t> readInto(std::string& buffer, int file, std::string_view path, std::size_t limit)
{
    const auto status = statusAt(file, {}, path);
    BINDERY_TRY(status);
    if (status->kind != FileKind::Regular)
        return notRegular(path, status->kind);
    if (status->size > std::min(limit, limits::fileBytes))
        return tooLarge(path, limit);
    // Asking for one byte more than the size finds the end without a second call.
    if (buffer.size() <= status->size)
        buffer.resize(status->size + 1);
    std::size_t total = 0;
    while (true) {
        const auto got = ::read(file, &buffer[total], buffer.size() - total);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            return systemFailure(path);
        total += static_cast<std::size_t>(got);
        if (total > limit)
            return tooLarge(path, limit);
        if (total == buffer.size())
            buffer.resize(total * 2);
        else if (got == 0 || total == status->size)
            return total;
    }
}

/// Opens a deep folder with one system call for each PATH_MAX bytes, where a walk takes two for each part. Like the
/// walk, it follows no link. It also fails on Linux before 5.6, so the walk has the last word on any failure.
Descriptor openDeepFolder(int root, std::string_view path)
{
    const open_how how{.flags = folderFlags, .resolve = RESOLVE_BENEATH | RESOLVE_NO_SYMLINKS};
    Descriptor folder;
    do {
        const std::string part(path.substr(0, path.size() < PATH_MAX ? path.size() : path.rfind('/', PATH_MAX - 1)));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        folder = Descriptor(
            static_cast<int>(::syscall(SYS_openat2, folder ? folder.get() : root, part.c_str(), &how, sizeof how)));
    } while (folder && !path.empty());
    return folder;
}

} // namespace

FileKind kindOfMode(mode_t mode)
{
    if (S_ISREG(mode))
        return FileKind::Regular;
    if (S_ISDIR(mode))
        return FileKind::Folder;
    return S_ISLNK(mode) ? FileKind::Symlink : FileKind::Special;
}

FileStatus statusOf(const struct stat& status)
{
    return {kindOfMode(status.st_mode),
            static_cast<std::uint64_t>(status.st_size),
            (std::int64_t{status.st_mtim.tv_sec} * 1000) + (status.st_mtim.tv_nsec / 1'000'000),
            status.st_ino,
            status.st_mtim.tv_nsec,
            status.st_nlink};
}

Result<FileStatus> statusAt(int folder, const std::string& name, std::string_view path)
{
    struct stat status{};
    if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW | AT_EMPTY_PATH) != 0)
        return systemFailure(path);
    return statusOf(status);
}

bool readAt(int file, std::span<char> bytes, std::uint64_t offset)
{
    return ::pread(file, bytes.data(), bytes.size(), static_cast<off_t>(offset)) == std::ssize(bytes);
}

Result<std::vector<FolderEntry>> listOpenFolder(int folder, std::string_view path, std::size_t most)
{
    Descriptor own(::openat(folder, ".", folderFlags));
    const auto close = [](DIR* stream) { ::closedir(stream); };
    const std::unique_ptr<DIR, decltype(close)> stream(own ? ::fdopendir(own.get()) : nullptr);
    if (!stream)
        return systemFailure(path);
    own.release();

    std::vector<FolderEntry> entries;
    while (entries.size() < most) {
        errno = 0;
        const dirent* entry = ::readdir(stream.get());
        if (entry == nullptr && errno != 0)
            return systemFailure(path);
        if (entry == nullptr)
            break;
        std::string name = entry->d_name;
        if (name == "." || name == "..")
            continue;
        auto kind = kindOfMode(DTTOIF(mode_t{entry->d_type}));
        if (entry->d_type == DT_UNKNOWN) {
            const auto status = statusAt(folder, name, joinPath(path, name));
            if (!status && status.error().isAbsent())
                continue;
            BINDERY_TRY(status);
            kind = status->kind;
        }
        entries.push_back({std::move(name), kind});
    }
    return entries;
}

Result<std::string> readOpenFile(int file, std::string_view path, std::size_t limit)
{
    std::string bytes;
    const auto size = readInto(bytes, file, path, limit);
    BINDERY_TRY(size);
    bytes.resize(*size);
    return bytes;
}

ReadOnlyTree::ReadOnlyTree(std::string root, Descriptor descriptor)
    : m_root(std::move(root))
    , m_descriptor(std::move(descriptor))
{
}

Result<ReadOnlyTree> ReadOnlyTree::open(const std::string& root)
{
    Descriptor descriptor(::open(root.c_str(), folderFlags));
    if (!descriptor)
        return systemFailure(root);
    return ReadOnlyTree(root, std::move(descriptor));
}

Result<Descriptor> ReadOnlyTree::openFolder(std::string_view path) const
{
    if (!path.empty() && !isPlainPath(path))
        return failure(path, Tr::tr("The path leads outside the store"), EINVAL);
    constexpr int deepFrom = 8;
    auto folder = std::ranges::count(path, '/') >= deepFrom ? openDeepFolder(m_descriptor.get(), path) : Descriptor();
    if (folder)
        return folder;
    for (const auto part : split(path.empty() ? "." : path, '/')) {
        const int parent = folder ? folder.get() : m_descriptor.get();
        const std::string name(part);
        Descriptor next(::openat(parent, name.c_str(), folderFlags));
        if (!next) {
            const auto error = systemFailure(path);
            const auto status = statusAt(parent, name, path);
            return status && status->kind == FileKind::Symlink ? notRegular(path, FileKind::Symlink) : error;
        }
        folder = std::move(next);
    }
    return folder;
}

Result<Descriptor> ReadOnlyTree::openFile(std::string_view path) const
{
    // Merely opening a device can act on it, so look first.
    const auto found = status(path);
    BINDERY_TRY(found);
    if (found->kind != FileKind::Regular)
        return notRegular(path, found->kind);
    const auto folder = openFolder(parentOf(path));
    BINDERY_TRY(folder);
    Descriptor file(::openat(folder->get(), std::string(nameOf(path)).c_str(), fileFlags));
    if (!file)
        return systemFailure(path);
    return file;
}

Result<std::vector<FolderEntry>> ReadOnlyTree::list(std::string_view path, std::size_t most) const
{
    const auto folder = openFolder(path);
    BINDERY_TRY(folder);
    return listOpenFolder(folder->get(), path, most);
}

Result<std::vector<FolderEntry>> ReadOnlyTree::listSorted(std::string_view path, std::size_t most) const
{
    auto entries = list(path, most);
    if (entries)
        std::ranges::sort(*entries, std::less(), &FolderEntry::name);
    return entries;
}

Result<FileStatus> ReadOnlyTree::status(std::string_view path) const
{
    if (!path.empty() && !isPlainPath(path))
        return failure(path, Tr::tr("The path leads outside the store"), EINVAL);
    if (!path.contains('/'))
        return statusAt(m_descriptor.get(), std::string(path), path);
    const auto folder = openFolder(parentOf(path));
    BINDERY_TRY(folder);
    return statusAt(folder->get(), std::string(nameOf(path)), path);
}

bool ReadOnlyTree::has(std::string_view path, FileKind kind) const
{
    const auto found = status(path);
    return found && found->kind == kind;
}

Result<std::string> ReadOnlyTree::read(std::string_view path, std::size_t limit) const
{
    auto file = openFile(path);
    if (!file && has(path, FileKind::Symlink)) {
        // A link that leads nowhere is not ENOENT: something is there, and what it stood for is unknown.
        const auto target = canonicalPath(joinPath(m_root, path));
        if (!target && target.error().number == ELOOP)
            return failure(path, Tr::tr("It is a symbolic link that leads round in a loop"), ELOOP);
        if (!target)
            return failure(path, Tr::tr("It is a symbolic link that leads to nothing readable"), ELOOP);
        const auto inside = pathBelow(m_root, *target);
        if (!inside)
            return failure(path, Tr::tr("It is a symbolic link that leads outside the store"), ELOOP);
        file = openFile(*inside);
    }
    if (!file)
        return failure(path, file.error().cause, file.error().number);
    return readOpenFile(file->get(), path, limit);
}

Result<std::string> ReadOnlyTree::readStart(std::string_view path, std::size_t size) const
{
    const auto file = openFile(path);
    BINDERY_TRY(file);
    std::string bytes(size, '\0');
    const auto got = ::read(file->get(), bytes.data(), size);
    if (got < 0)
        return systemFailure(path);
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
}

std::vector<FolderEntry> glanceInto(const std::string& folder)
{
    constexpr std::size_t mostEntries = 5000;
    const auto tree = ReadOnlyTree::open(folder);
    return tree ? tree->listSorted("", mostEntries).value_or(std::vector<FolderEntry>()) : std::vector<FolderEntry>();
}

Result<> BulkReader::enterFolderOf(std::string_view path)
{
    if (m_folder && m_folderPath == parentOf(path))
        return {};
    auto folder = m_tree.openFolder(parentOf(path));
    BINDERY_TRY(folder);
    m_folder = std::move(*folder);
    m_folderPath = parentOf(path);
    return {};
}

Result<FileStatus> BulkReader::status(std::string_view path)
{
    if (!isPlainPath(path))
        return m_tree.status(path);
    BINDERY_TRY(enterFolderOf(path));
    return statusAt(m_folder.get(), std::string(nameOf(path)), path);
}

Result<std::string_view> BulkReader::read(std::string_view path, FileKind listedKind, std::size_t limit)
{
    if (listedKind != FileKind::Regular) {
        auto bytes = m_tree.read(path, limit);
        BINDERY_TRY(bytes);
        m_buffer = std::move(*bytes);
        return std::string_view(m_buffer);
    }
    BINDERY_TRY(enterFolderOf(path));
    const Descriptor file(::openat(m_folder.get(), std::string(nameOf(path)).c_str(), fileFlags));
    if (!file)
        return systemFailure(path);
    const auto size = readInto(m_buffer, file.get(), path, limit);
    BINDERY_TRY(size);
    return std::string_view(m_buffer).substr(0, *size);
}

} // namespace bindery
