#include "tests/sweep/Image.h"

#include "model/io/Descriptor.h"
#include "model/io/Paths.h"
#include "tests/sweep/Workers.h"

#include <fcntl.h>

#include <filesystem>

namespace bindery::test::sweep {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded, const std::string& path)
{
    if (!succeeded)
        throw Broken(path + " could not be copied");
}

} // namespace

std::string Image::Node::describe() const
{
    return std::to_string(mode) + ':' + std::to_string(user) + ':' + std::to_string(group) + ':' + bytes;
}

Image Image::of(const std::string& folder)
{
    Image image;
    std::vector<std::pair<std::string, ino_t>> pending{{folder, 0}};
    while (!pending.empty()) {
        const auto [path, parent] = std::move(pending.back());
        pending.pop_back();
        struct stat status{};
        require(::lstat(path.c_str(), &status) == 0, path);
        (parent == 0 ? image.root : image.nodes[parent].entries[std::string(nameOf(path))]) = status.st_ino;
        auto& node = image.nodes[status.st_ino] = {status.st_mode, status.st_uid, status.st_gid, status.st_mtim};
        if (S_ISDIR(node.mode)) {
            for (const auto& entry : fs::directory_iterator(path))
                pending.emplace_back(entry.path().native(), status.st_ino);
        } else if (S_ISLNK(node.mode)) {
            node.bytes = fs::read_symlink(path);
        } else {
            node.bytes.resize(static_cast<std::size_t>(status.st_size));
            const Descriptor file(::open(path.c_str(), O_RDONLY));
            require(::read(file.get(), node.bytes.data(), node.bytes.size()) == status.st_size, path);
        }
    }
    return image;
}

std::map<std::string, ino_t> Image::paths() const
{
    std::map<std::string, ino_t> all{{"", root}};
    // What is inserted sorts after the folder that holds it, so the loop reaches it.
    for (const auto& [path, id] : all) {
        for (const auto& [name, child] : nodes.at(id).entries)
            all.emplace(joinPath(path, name), child);
    }
    return all;
}

void Image::writeTo(const std::string& folder) const
{
    for (const auto& entry : fs::directory_iterator(folder))
        fs::remove_all(entry);
    for (const auto& [relative, id] : paths()) {
        const auto& node = nodes.at(id);
        const auto path = joinPath(folder, relative);
        if (S_ISLNK(node.mode)) {
            fs::create_symlink(node.bytes, path);
            continue;
        }
        if (S_ISDIR(node.mode))
            ::mkdir(path.c_str(), 0700);
        const Descriptor file(::open(path.c_str(), S_ISDIR(node.mode) ? O_RDONLY : O_WRONLY | O_CREAT | O_EXCL, 0600));
        require(
            (node.bytes.empty() || ::write(file.get(), node.bytes.data(), node.bytes.size()) == std::ssize(node.bytes))
                && ::fchown(file.get(), node.user, node.group) == 0 && ::fchmod(file.get(), node.mode & 07777U) == 0
                && ::futimens(file.get(), std::array{node.modified, node.modified}.data()) == 0,
            path);
    }
}

ContentHash Image::hash(const Filter& counts) const
{
    std::string text;
    for (const auto& [path, id] : paths()) {
        if (!counts || counts(path))
            text.append(path).append(1, '\0').append(ContentHash::of(nodes.at(id).describe()).hex());
    }
    return ContentHash::of(text);
}

} // namespace bindery::test::sweep
