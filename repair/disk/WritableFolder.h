#pragma once

#include "model/io/FolderStamp.h"
#include "repair/disk/FileSystem.h"

#include <sys/stat.h>

#include <map>

namespace bindery {

/// What a new file or folder takes over from an old one.
struct Attributes {
    uid_t user = 0;
    gid_t group = 0;
    mode_t mode = 0600;
    /// Extended attributes, access control lists among them.
    std::map<std::string, std::string> extended;
    /// Whether failing to set the owner is an error. It is wherever the owner could lose access.
    bool ownerIsRequired = false;

    Attributes withMode(mode_t newMode) const { return {user, group, newMode}; }
};

/// Whether a write failed because the file could not be given the owner that its Attributes require.
bool isOwnershipFailure(const Error& error);
/// Whether this process may not write or rename there, as against a failure of the disk.
bool isWriteDenied(const Error& error);

/// An open folder, and the only way in which repair code touches a disk. Every `name` is one entry of the folder, and
/// no method follows a symbolic link, so nothing that a store holds can redirect a write. The one exception is the
/// source of a rename, which may be an OwnerLock::Staging path.
class WritableFolder
{
public:
    static Result<WritableFolder> open(FileSystem& fileSystem, const std::string& canonicalPath);

    const std::string& path() const { return m_path; }
    /// Opens a folder at any depth below this one. "" opens this one again.
    Result<WritableFolder> descend(std::string_view relative) const;
    /// Creates a folder durably, unless it exists.
    Result<WritableFolder> ensureFolder(const std::string& name, const Attributes& attributes) const;
    /// Creates a folder that must not exist yet. Nothing is synced, as befits a lock.
    Result<WritableFolder> makeFolder(const std::string& name, const Attributes& attributes) const;

    /// "" is the folder itself.
    Result<struct stat> status(const std::string& name = {}) const;
    Result<Attributes> attributes(const std::string& name = {}) const;
    Result<std::vector<FolderEntry>> list() const;
    Result<FolderStamp> stamp() const;
    Result<std::uint64_t> freeBytes() const;
    Result<Descriptor> openRegular(const std::string& name) const;
    Result<std::string> read(const std::string& name) const;
    /// These two have no limit of size.
    Result<> stream(const std::string& name, const Sink& sink) const;
    /// Nothing if there is no such file.
    Result<std::optional<ContentHash>> hash(const std::string& name) const;

    /// Writes a temporary file, syncs it and renames it, so `name` is never partial. The caller syncs the folder.
    Result<> write(const std::string& name, std::string_view bytes, const Attributes& attributes) const;
    /// The same for a file that is too large for memory.
    Result<> writeFrom(const std::string& name, const std::function<Result<>(const Sink&)>& produce,
                       const Attributes& attributes) const;
    /// The same for a file that a library fills. It is given the absolute path of an empty one.
    Result<> writeBy(const std::string& name, const std::function<Result<>(const std::string& path)>& fill,
                     const Attributes& attributes) const;
    /// These two are for the files of a lock, beside which no temporary name may ever appear.
    Result<> createInPlace(const std::string& name, std::string_view bytes, const Attributes& attributes) const;
    Result<> overwrite(const std::string& name, std::string_view bytes) const;
    Result<> sync() const;
    Result<> setMode(mode_t mode) const;
    Result<> setModified(const std::string& name, std::int64_t secondsSinceEpoch) const;
    /// Fails with EEXIST if the new name is taken.
    Result<> move(const std::string& name, const WritableFolder& to, const std::string& newName) const;
    Result<> moveOver(const std::string& name, const WritableFolder& to, const std::string& newName) const;
    /// Swaps two entries atomically. False, with nothing done, if the file system cannot.
    Result<bool> exchange(const std::string& name, const WritableFolder& other, const std::string& otherName) const;
    Result<> remove(const std::string& name) const;
    /// Only if it is empty.
    Result<> removeFolder(const std::string& name) const;

    /// Takes an exclusive `flock` on the folder, held until this object goes. False if someone else has one.
    Result<bool> tryLock() const;
    /// The same for a lock file, which is created if it is absent. The descriptor is empty if someone else has it.
    Result<Descriptor> tryLockFile(const std::string& name, const Attributes& attributes) const;

private:
    using Call = FileSystem::Call;

    WritableFolder(FileSystem& fileSystem, Descriptor descriptor, std::string path);

    Result<long> call(Call kind, std::string_view name, const std::function<long()>& systemCall) const;
    Result<Descriptor> openEntry(const std::string& name, int flags, mode_t newMode = 0600) const;
    Result<> apply(const Attributes& attributes, int file, const std::string& name) const;
    Result<> writeAll(int file, const std::string& name, std::string_view bytes) const;
    Result<> createLockFile(const std::string& name, const Attributes& attributes) const;
    Result<bool> lock(int file, const std::string& name) const;
    Result<> rename(Call kind, const std::string& name, const WritableFolder& to, const std::string& newName,
                    unsigned flags) const;

    FileSystem* m_fileSystem;
    Descriptor m_descriptor;
    std::string m_path;
};

} // namespace bindery
