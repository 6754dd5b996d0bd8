#include "model/io/FileSource.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

namespace bindery {
namespace {

class DiskFiles final : public FileSource
{
public:
    explicit DiskFiles(ReadOnlyTree tree)
        : m_tree(std::move(tree))
    {
    }

    Result<std::vector<FolderEntry>> list(const std::string& folder, const Enter& enter) const override
    {
        std::vector<FolderEntry> files;
        std::vector pending{folder};
        while (!pending.empty()) {
            const auto parent = std::move(pending.back());
            pending.pop_back();
            const auto entries = m_tree.list(parent, limits::items + 1);
            BINDERY_TRY(entries);
            if (files.size() + pending.size() + entries->size() > limits::items)
                return failure(parent, Tr::tr("The store holds more than the limit of 5 million files"));
            for (const auto& [name, kind] : *entries) {
                if (kind != FileKind::Folder)
                    files.push_back({joinPath(parent, name), kind});
                else if (enter(name))
                    pending.push_back(joinPath(parent, name));
            }
        }
        return files;
    }

    Result<std::string> read(const std::string& path) const override { return m_tree.read(path, limits::fileBytes); }

    std::optional<std::string> locate(const std::string& path) const override { return joinPath(m_tree.root(), path); }

    void readEach(std::span<const FolderEntry> files, const Visit& visit) const override
    {
        inParallel(files.size(), 256, [&](std::size_t begin, std::size_t end) {
            BulkReader reader(m_tree);
            for (auto index = begin; index < end; ++index)
                visit(index, reader.read(files[index].name, files[index].kind, limits::fileBytes));
        });
    }

private:
    ReadOnlyTree m_tree;
};

class ReplacedFiles final : public FileSource
{
public:
    ReplacedFiles(std::shared_ptr<const FileSource> base, std::map<std::string, Replacement> replacements)
        : m_base(std::move(base))
        , m_replacements(std::move(replacements))
    {
    }

    Result<std::vector<FolderEntry>> list(const std::string& folder, const Enter& enter) const override
    {
        auto files = m_base->list(folder, enter);
        BINDERY_TRY(files);
        std::erase_if(*files, [this](const FolderEntry& file) { return find(file.name) != nullptr; });
        for (const auto& [path, replacement] : m_replacements) {
            const auto below = pathBelow(folder, path);
            if (replacement.load && below
                && (!below->contains('/') || std::ranges::all_of(split(parentOf(*below), '/'), enter)))
                files->push_back({path, FileKind::Regular});
        }
        return files;
    }

    Result<std::string> read(const std::string& path) const override
    {
        const auto* found = find(path);
        if (found == nullptr)
            return m_base->read(path);
        return found->load ? found->load() : std::unexpected(Error::system(ENOENT, path));
    }

    std::optional<std::string> locate(const std::string& path) const override
    {
        if (const auto* found = find(path))
            return found->place;
        // A folder with a replaced file in it is not on disk as it is.
        const auto inner = m_replacements.lower_bound(path + '/');
        return inner != m_replacements.end() && inner->first.starts_with(path + '/') ? std::nullopt
                                                                                     : m_base->locate(path);
    }

    std::shared_ptr<const void> keeperOf(const std::string& path) const override
    {
        const auto found = m_replacements.find(path);
        return found == m_replacements.end() ? m_base->keeperOf(path) : found->second.keeper;
    }

private:
    /// What lies in a folder that did not exist has that folder's replacement.
    const Replacement* find(const std::string& path) const
    {
        if (const auto own = m_replacements.find(path); own != m_replacements.end())
            return &own->second;
        for (auto slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
            const auto folder = m_replacements.find(path.substr(0, slash));
            if (folder != m_replacements.end() && !folder->second.load)
                return &folder->second;
        }
        return nullptr;
    }

    std::shared_ptr<const FileSource> m_base;
    std::map<std::string, Replacement> m_replacements;
};

} // namespace

void FileSource::readEach(std::span<const FolderEntry> files, const Visit& visit) const
{
    for (std::size_t index = 0; index < files.size(); ++index) {
        const auto bytes = read(files[index].name);
        visit(index, bytes ? Result<std::string_view>(*bytes) : std::unexpected(bytes.error()));
    }
}

Result<std::shared_ptr<const FileSource>> filesOnDisk(const std::string& root)
{
    auto tree = ReadOnlyTree::open(root);
    BINDERY_TRY(tree);
    return std::make_shared<DiskFiles>(std::move(*tree));
}

std::shared_ptr<const FileSource> withReplacements(std::shared_ptr<const FileSource> base,
                                                   std::map<std::string, Replacement> replacements)
{
    return std::make_shared<ReplacedFiles>(std::move(base), std::move(replacements));
}

} // namespace bindery
