#include "model/io/Holders.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Probes.h"
#include "model/io/Text.h"
#include "model/io/Tree.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <array>
#include <map>
#include <set>

namespace bindery {
namespace {

struct Wanted {
    std::map<std::pair<dev_t, ino_t>, std::size_t> files;
    std::set<std::string_view> names;
};

std::optional<std::size_t> findOpenFile(const Tree& processes, const std::string& pid, const Wanted& wanted)
{
    const auto folder = processes.openFolder(pid + "/fd");
    const auto entries = folder ? listOpenFolder(folder->get(), pid) : std::unexpected(folder.error());
    std::array<char, PATH_MAX> target{};
    for (const auto& entry : entries.value_or(std::vector<FolderEntry>())) {
        const auto size = ::readlinkat(folder->get(), entry.name.c_str(), target.data(), target.size());
        // Only a file with the right name is asked for its identity, since one on a dead mount would never answer.
        struct stat status{};
        if (size <= 0 || !wanted.names.contains(nameOf({target.data(), static_cast<std::size_t>(size)}))
            || ::fstatat(folder->get(), entry.name.c_str(), &status, 0) != 0)
            continue;
        if (const auto found = wanted.files.find({status.st_dev, status.st_ino}); found != wanted.files.end())
            return found->second;
    }
    return std::nullopt;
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
    std::map<std::int64_t, std::size_t> found;
    for (const auto& lock : listKernelLocks()) {
        if (const auto file = wanted.files.find({lock.device, lock.inode}); file != wanted.files.end())
            found.emplace(lock.pid, file->second);
    }
    const auto processes = Tree::open("/proc");
    const auto entries = processes ? processes->list("") : std::unexpected(processes.error());
    for (const auto& entry : entries.value_or(std::vector<FolderEntry>())) {
        if (const auto file = isDigits(entry.name) ? findOpenFile(*processes, entry.name, wanted) : std::nullopt)
            found.emplace(std::stoll(entry.name), *file);
    }
    found.erase(::getpid());
    std::vector<Holder> holders;
    holders.reserve(found.size());
    for (const auto& [pid, file] : found)
        holders.push_back({describeProcess(pid), file});
    return holders;
}

QStringList describeHolders(const std::vector<Holder>& holders)
{
    if (holders.empty())
        return {Tr::tr("No process that Bindery can see has the database open.")};
    QStringList sentences;
    for (const auto& holder : holders)
        sentences << Tr::tr("Process %1 (%2) has the database open.")
                         .arg(QString::number(holder.process.pid), shown(holder.process.name));
    return sentences;
}

bool isOnNetworkFileSystem(const std::string& path)
{
    static const std::set<std::int64_t> kinds{NFS_SUPER_MAGIC,  SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC,
                                              CEPH_SUPER_MAGIC, AFS_SUPER_MAGIC, AFS_FS_MAGIC};
    struct statfs status{};
    return ::statfs(path.c_str(), &status) == 0 && kinds.contains(status.f_type);
}

} // namespace bindery
