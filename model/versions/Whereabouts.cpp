#include "model/versions/Whereabouts.h"

#include "model/codecs/sqlite/Database.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/io/ReadOnlyTree.h"

#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace bindery {
namespace {

const std::string sightings = "moved/";

bool hasId(const std::string& path, const std::string& id)
{
    const auto identity = FileIdentity::at(path);
    return identity && identity->id == id;
}

} // namespace

std::optional<std::string> findMoved(const std::string& path, const std::string& id)
{
    if (id.empty() || hasId(path, id))
        return std::nullopt;
    if (auto seen = ownLinkTarget(sightings + id); hasId(seen, id))
        return seen;
    const std::string folder(parentOf(path));
    for (const auto& entry : glanceInto(folder)) {
        // A program that renames its file to "NAME.bak" and writes a new one has still only the one store.
        if (entry.kind != FileKind::Folder && entry.name.starts_with(nameOf(path)))
            continue;
        if (auto sibling = joinPath(folder, entry.name); hasId(sibling, id))
            return sibling;
    }
    return std::nullopt;
}

void noteSighting(const std::string& id, const std::string& path)
{
    setOwnLink(sightings + id, path);
}

void forgetSighting(const std::string& id)
{
    setOwnLink(sightings + id, {});
}

std::string ownLinkTarget(const std::string& name)
{
    std::error_code error;
    return std::filesystem::read_symlink(ownDataPath(name), error).string();
}

void setOwnLink(const std::string& name, const std::string& target)
{
    // An id may come from a label, which is as untrusted as its store.
    if (!isPlainPath(name) || ownLinkTarget(name) == target)
        return;
    const auto link = ownDataPath(name);
    ::unlink(link.c_str());
    if (target.empty())
        return;
    std::error_code error;
    std::filesystem::create_directories(parentOf(ownDataPath({})), error);
    for (const auto& folder : {ownDataPath({}), std::string(parentOf(link))})
        ::mkdir(folder.c_str(), 0700);
    std::filesystem::create_symlink(target, link, error);
}

} // namespace bindery
