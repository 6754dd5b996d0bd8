#pragma once

#include "model/io/Descriptor.h"
#include "model/io/Error.h"

#include <sys/stat.h>

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace bindery {

enum class FileKind : std::uint8_t { Regular, Folder, Symlink, Special };
FileKind kindOfMode(mode_t mode);

struct FolderEntry {
    std::string name;
    FileKind kind = FileKind::Special;
};

struct FileStatus {
    FileKind kind = FileKind::Special;
    std::uint64_t size = 0;
    /// Milliseconds since the epoch.
    std::int64_t modified = 0;
    /// With the size, these two tell whether the file was replaced or written to.
    std::uint64_t inode = 0;
    std::int64_t modifiedNanoseconds = 0;
    /// How many names it has.
    std::uint64_t links = 1;

    bool operator==(const FileStatus&) const = default;
};

FileStatus statusOf(const struct stat& status);

inline constexpr std::size_t allEntries = std::numeric_limits<std::size_t>::max();

/// Lists an open folder in no particular order, and stops after `most` entries. `path` names it in errors.
Result<std::vector<FolderEntry>> listOpenFolder(int folder, std::string_view path, std::size_t most = allEntries);

/// Of an entry of an open folder, without following a link. "" is the descriptor's own file.
Result<FileStatus> statusAt(int folder, const std::string& name, std::string_view path);
/// Fills `bytes` from an open file. False if it cannot be read, or ends before that.
bool readAt(int file, std::span<char> bytes, std::uint64_t offset);

/// Reads all of an open regular file. Over `limit` is EFBIG.
Result<std::string> readOpenFile(int file, std::string_view path, std::size_t limit);

/// Read-only access to what lies below one folder. No path given to it can lead outside that folder, no read is
/// unbounded, and none blocks on a pipe or device. All methods may be called from several threads.
class ReadOnlyTree
{
public:
    /// `root` is a canonical path.
    static Result<ReadOnlyTree> open(const std::string& root);

    const std::string& root() const { return m_root; }

    /// These five follow no symbolic link.
    Result<Descriptor> openFolder(std::string_view path) const;
    Result<Descriptor> openFile(std::string_view path) const;
    Result<std::vector<FolderEntry>> list(std::string_view path, std::size_t most = allEntries) const;
    Result<std::vector<FolderEntry>> listSorted(std::string_view path, std::size_t most) const;
    Result<FileStatus> status(std::string_view path) const;
    bool has(std::string_view path, FileKind kind) const;

    /// Reads a regular file, through a symbolic link only if that stays in the tree. Over `limit` is EFBIG.
    Result<std::string> read(std::string_view path, std::size_t limit) const;
    /// The first `size` bytes of a regular file.
    Result<std::string> readStart(std::string_view path, std::size_t size) const;

private:
    ReadOnlyTree(std::string root, Descriptor descriptor);

    std::string m_root;
    Descriptor m_descriptor;
};

/// For detection, which only guesses: a bounded number of a folder's entries, sorted, and none if it cannot be read.
std::vector<FolderEntry> glanceInto(const std::string& folder);

/// Reads many listed files on one thread, reusing the open folder and one buffer.
class BulkReader
{
public:
    explicit BulkReader(const ReadOnlyTree& tree)
        : m_tree(tree)
    {
    }

    /// As ReadOnlyTree::read(). The view lasts until the next call.
    Result<std::string_view> read(std::string_view path, FileKind listedKind, std::size_t limit);
    /// As ReadOnlyTree::status().
    Result<FileStatus> status(std::string_view path);

private:
    Result<> enterFolderOf(std::string_view path);

    const ReadOnlyTree& m_tree;
    std::string m_folderPath;
    Descriptor m_folder;
    std::string m_buffer;
};

} // namespace bindery
