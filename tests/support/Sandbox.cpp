#include "tests/support/Sandbox.h"

#include "model/discovery/Detection.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

constexpr uid_t nobody = 65534;

void require(bool succeeded, const std::string& what)
{
    if (!succeeded)
        qFatal("The test could not be set up: %s", what.c_str());
}

void makeWritable(const fs::path& folder)
{
    fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add);
    // Each folder is opened up before the iterator enters it.
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_symlink())
            fs::permissions(entry, entry.is_directory() ? fs::perms::owner_all : fs::perms::owner_write,
                            fs::perm_options::add);
    }
}

} // namespace

Sandbox::Sandbox()
{
    require(m_folder.isValid(), "no temporary folder");
}

Sandbox::~Sandbox()
{
    makeWritable(path());
    fs::remove_all(path());
}

std::string Sandbox::path(std::string_view relative) const
{
    return joinPath(fs::canonical(m_folder.path().toStdString()).string(), relative);
}

void Sandbox::write(std::string_view relative, std::string_view bytes) const
{
    makeFolder(parentOf(relative));
    std::ofstream file(path(relative), std::ios::binary);
    require((file << bytes << std::flush).good(), path(relative));
}

void Sandbox::makeFolder(std::string_view relative) const
{
    fs::create_directories(path(relative));
}

void Sandbox::remove(std::string_view relative) const
{
    require(fs::remove_all(path(relative)) > 0, path(relative));
}

std::string Sandbox::read(std::string_view relative) const
{
    std::ostringstream bytes;
    bytes << std::ifstream(path(relative), std::ios::binary).rdbuf();
    return bytes.str();
}

bool Sandbox::exists(std::string_view relative) const
{
    return fs::exists(fs::symlink_status(path(relative)));
}

void Sandbox::copyIn(const std::string& source, std::string_view relative) const
{
    for (const auto& entry : fs::recursive_directory_iterator(source)) {
        const auto target = path(joinPath(relative, entry.path().lexically_relative(source).string()));
        fs::create_directories(parentOf(target));
        if (entry.is_regular_file())
            fs::copy_file(entry, target);
    }
    makeWritable(path(relative));
}

Sandbox::Contents Sandbox::contents() const
{
    Contents all;
    const auto root = path();
    for (const auto& entry : fs::recursive_directory_iterator(root, fs::directory_options::skip_permission_denied)) {
        const auto relative = entry.path().lexically_relative(root).string();
        const auto status = entry.symlink_status();
        auto& content = all[relative] = std::to_string(static_cast<int>(status.permissions())) + ':';
        if (fs::is_regular_file(status))
            content += read(relative);
        else if (fs::is_symlink(status))
            content += "-> " + fs::read_symlink(entry).string();
    }
    return all;
}

Sandbox::Contents Sandbox::storeContents() const
{
    auto all = contents();
    std::erase_if(all, [](const auto& entry) {
        return ('/' + entry.first + '/').contains("/.bindery/") || nameOf(entry.first) == ".index.lock";
    });
    return all;
}

Store Sandbox::store(std::string_view relative) const
{
    const auto stores = detectStores(path(relative));
    require(stores && stores->size() == 1, "not exactly one store at " + path(relative));
    return stores->front();
}

void FakeClock::wait(std::chrono::milliseconds duration)
{
    waited += duration;
    if (onWait)
        onWait();
}

long HookedFileSystem::perform(Request& request, const std::function<long()>& systemCall)
{
    return hook ? hook(request, systemCall) : systemCall();
}

AsOrdinaryUser::AsOrdinaryUser(const Sandbox& sandbox)
    : m_wasRoot(::geteuid() == 0)
{
    if (!m_wasRoot)
        return;
    require(::chown(sandbox.path().c_str(), nobody, nobody) == 0, "chown");
    for (const auto& entry : fs::recursive_directory_iterator(sandbox.path()))
        require(::lchown(entry.path().c_str(), nobody, nobody) == 0, "chown");
    require(::setegid(nobody) == 0 && ::seteuid(nobody) == 0, "seteuid");
}

AsOrdinaryUser::~AsOrdinaryUser()
{
    if (m_wasRoot)
        require(::seteuid(0) == 0 && ::setegid(0) == 0, "seteuid");
}

} // namespace bindery::test
