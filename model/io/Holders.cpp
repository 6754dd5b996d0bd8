#include "model/io/Holders.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Probes.h"
#include "model/io/ReadOnlyTree.h"
#include "model/io/Text.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace bindery {
namespace {

using Identity = std::pair<dev_t, ino_t>;

struct Wanted {
    std::map<Identity, std::size_t> files;
    std::set<std::string_view> names;
};

std::optional<Identity> identityAt(int folder, const std::string& path)
{
    struct stat status{};
    if (::fstatat(folder, path.c_str(), &status, 0) != 0)
        return std::nullopt;
    return Identity(status.st_dev, status.st_ino);
}

/// `name` is an entry of `folder`, which lists the descriptors of the process.
std::optional<Holder> lookAtDescriptor(int folder, const std::string& name, const Process& process,
                                       const Wanted& wanted)
{
    constexpr std::string_view deletedMark = " (deleted)";
    std::array<char, PATH_MAX> buffer{};
    const auto size = ::readlinkat(folder, name.c_str(), buffer.data(), buffer.size());
    const std::string_view target(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    const bool isMarked = target.ends_with(deletedMark);
    const auto path = target.substr(0, target.size() - (isMarked ? deletedMark.size() : 0));
    // Only a file with the right name is asked for its identity, since one on a dead mount would never answer.
    if (!wanted.names.contains(nameOf(path)))
        return std::nullopt;
    auto identity = identityAt(folder, name);
    if (isMarked) {
        // The mark may be a part of the file's real name. The path is the process's own, and may be a container's.
        if (identityAt(AT_FDCWD, process.pathTo(target)) == identity)
            return std::nullopt;
        identity = identityAt(AT_FDCWD, process.pathTo(path));
    }
    const auto found = identity ? wanted.files.find(*identity) : wanted.files.end();
    return found == wanted.files.end() ? std::nullopt : std::optional(Holder{process, found->second, isMarked});
}

/// Of several files, it reports an old one before a current one, and otherwise the first that was asked about.
std::optional<Holder> lookAtProcess(const ReadOnlyTree& processes, const std::string& pid, const Wanted& wanted)
{
    const auto folder = processes.openFolder(pid + "/fd");
    const auto entries = folder ? listOpenFolder(folder->get(), pid) : std::unexpected(folder.error());
    const auto rankOf = [](const Holder& holder) { return std::pair(!holder.hasOldFile, holder.file); };
    const Process process{std::stoll(pid)};
    std::optional<Holder> best;
    for (const auto& entry : entries.value_or(std::vector<FolderEntry>())) {
        auto holder = lookAtDescriptor(folder->get(), entry.name, process, wanted);
        if (holder && (!best || rankOf(*holder) < rankOf(*best)))
            best = std::move(holder);
    }
    return best;
}

QString describeHolder(const Holder& holder)
{
    return (holder.hasOldFile
                ? Tr::tr("Process %1 (%2) still has a database of this path open that has since been deleted.")
                : Tr::tr("Process %1 (%2) has the database open."))
        .arg(QString::number(holder.process.pid), escapedForDisplay(holder.process.name));
}

} // namespace

std::vector<Holder> findHolders(const std::vector<std::string>& paths)
{
    Wanted wanted;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (struct stat status{}; ::lstat(paths[index].c_str(), &status) == 0) {
            wanted.files.emplace(std::pair(status.st_dev, status.st_ino), index);
            wanted.names.insert(nameOf(paths[index]));
        }
    }
    std::map<std::int64_t, Holder> found;
    const auto processes = ReadOnlyTree::open("/proc");
    const auto entries = processes ? processes->list("") : std::unexpected(processes.error());
    for (const auto& entry : entries.value_or(std::vector<FolderEntry>())) {
        if (const auto holder = isDigits(entry.name) ? lookAtProcess(*processes, entry.name, wanted) : std::nullopt)
            found.emplace(holder->process.pid, *holder);
    }
    for (const auto& lock : listKernelLocks()) {
        if (const auto file = wanted.files.find({lock.device, lock.inode}); file != wanted.files.end())
            found.emplace(lock.pid, Holder{.file = file->second});
    }
    found.erase(::getpid());
    std::vector<Holder> holders;
    holders.reserve(found.size());
    for (const auto& [pid, holder] : found)
        holders.push_back({describeProcess(pid), holder.file, holder.hasOldFile});
    return holders;
}

QStringList describeHolders(const std::vector<Holder>& holders)
{
    if (holders.empty())
        return {Tr::tr("No process that Bindery can see has the database open.")};
    QStringList sentences;
    std::ranges::transform(holders, std::back_inserter(sentences), describeHolder);
    return sentences;
}

QString describeHoldersOfOldFile(const std::vector<Holder>& holders)
{
    QStringList sentences;
    for (const auto& holder : holders) {
        if (holder.hasOldFile)
            sentences << describeHolder(holder);
    }
    return sentences.join(' ');
}

QString remedyForOldFile()
{
    return Tr::tr("Restart that program. Until then it may answer from the old file, and its writes may fail or be "
                  "lost.");
}

bool isOnNetworkFileSystem(const std::string& path)
{
    static const std::set<std::int64_t> kinds{NFS_SUPER_MAGIC,  SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC,
                                              CEPH_SUPER_MAGIC, AFS_SUPER_MAGIC, AFS_FS_MAGIC};
    struct statfs status{};
    return ::statfs(path.c_str(), &status) == 0 && kinds.contains(status.f_type);
}

} // namespace bindery
