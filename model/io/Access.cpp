#include "model/io/Access.h"

#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <QFile>

#include <algorithm>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace bindery {
namespace {

constexpr int octal = 8;

std::string lineOf(const Access& access, const std::string& name)
{
    return std::to_string(access.user) + ' ' + std::to_string(access.group) + ' '
           + QByteArray::number(access.mode, octal).toStdString() + ' ' + name + '\n';
}

} // namespace

std::optional<Access> Access::at(const std::string& path)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    Access access{status.st_uid, status.st_gid, status.st_mode & (S_ISDIR(status.st_mode) ? 03777U : 0777U)};
    const bool groupHasMore = (((access.mode >> 3U) & ~access.mode) & 7U) != 0;
    if (groupHasMore && ::getxattr(path.c_str(), "system.posix_acl_access", nullptr, 0) > 0)
        access.mode &= ~0070U;
    return access;
}

std::optional<Access> Access::through(const std::string& folder)
{
    auto access = at(folder);
    for (std::string above = folder; access && above.size() > 1;) {
        above = parentOf(above);
        access->mode &= at(above).value_or(Access()).reach();
    }
    return access;
}

unsigned Access::reach() const
{
    return 0700U | ((mode & 0010U) != 0 ? 0070U : 0) | ((mode & 0001U) != 0 ? 0007U : 0);
}

Result<AccessList> AccessList::of(const std::string& location, const std::vector<std::string>& files)
{
    std::optional<Error> error;
    const auto find = [&](const std::string& path) {
        const auto whole = joinPath(location, path);
        const auto access = Access::at(whole);
        if (!access && errno != ENOENT && errno != ENOTDIR)
            error = Error::system(errno, whole);
        // What has just vanished may have been private.
        return access.value_or(Access{::geteuid(), ::getegid(), 0600});
    };
    AccessList list;
    list.m_listed[""] = find("");
    list.m_listed[".."] = Access::through(std::string(parentOf(location))).value_or(list.m_listed[""]);
    std::map<Access, std::vector<const std::string*>> byAccess;
    for (const auto& file : files) {
        byAccess[find(file)].push_back(&file);
        for (std::string folder(parentOf(file)); !list.m_listed.contains(folder); folder = parentOf(folder))
            list.m_listed[folder] = find(folder);
    }
    if (error)
        return std::unexpected(*error);
    const auto usual = std::ranges::max_element(byAccess, {}, [](const auto& group) { return group.second.size(); });
    if (usual != byAccess.end())
        list.m_usual = byAccess.extract(usual).key();
    for (const auto& [access, paths] : byAccess) {
        for (const auto* path : paths)
            list.m_listed[*path] = access;
    }
    return list;
}

AccessList AccessList::fromText(std::string_view text)
{
    AccessList list;
    for (const auto line : linesOf(text)) {
        const auto parts = QByteArray(line.begin(), std::ssize(line)).split(' ');
        const Access access{parts.value(0).toUInt(), parts.value(1).toUInt(), parts.value(2).toUInt(nullptr, octal)};
        if (const auto name = parts.value(3).toStdString(); name.starts_with('/'))
            list.m_listed[percentDecoded(name.substr(1))] = access;
        else
            list.m_usual = access;
    }
    return list;
}

std::string AccessList::toText() const
{
    auto text = m_usual ? lineOf(*m_usual, "*") : std::string();
    for (const auto& [path, access] : m_listed)
        text += lineOf(access, '/' + QByteArray::fromStdString(path).toPercentEncoding("/").toStdString());
    return text;
}

std::optional<Access> AccessList::ofFile(const std::string& path) const
{
    const auto listed = ofFolder(path);
    return listed ? listed : m_usual;
}

std::optional<Access> AccessList::ofFolder(const std::string& path) const
{
    const auto found = m_listed.find(path);
    return found == m_listed.end() ? std::nullopt : std::optional(found->second);
}

unsigned processUmask()
{
    // umask() can be read only by setting it, which would affect the other threads.
    QFile status("/proc/self/status");
    const auto text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const auto at = text.indexOf("Umask:");
    return at < 0 ? 0022U : text.mid(at + 6, 6).trimmed().toUInt(nullptr, octal);
}

} // namespace bindery
