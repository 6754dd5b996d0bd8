#include "model/versions/GitHistory.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <git2.h>

#include <mutex>
#include <set>
#include <unordered_map>

namespace bindery {
namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

/// Null if `get` fails.
template <typename Object, typename Get, typename... Arguments>
Owned<Object> take(void (*release)(Object*), Get get, Arguments... arguments)
{
    Object* object = nullptr;
    return {get(&object, arguments...) == 0 ? object : nullptr, release};
}

struct Repository {
    Owned<git_repository> handle;
    /// The store's root, from the top of the working tree.
    std::string prefix;
};

std::optional<Repository> repositoryOf(const Store& store)
{
    static std::once_flag initialised;
    std::call_once(initialised, git_libgit2_init);
    auto handle = take(git_repository_free, git_repository_open_ext, store.root.c_str(), 0U, nullptr);
    const auto* top = handle ? git_repository_workdir(handle.get()) : nullptr;
    const auto canonical = top != nullptr ? canonicalPath(top).value_or("") : "";
    const auto prefix = canonical.empty() ? std::nullopt : pathBelow(canonical, store.root);
    return prefix ? std::optional(Repository{std::move(handle), std::string(*prefix)}) : std::nullopt;
}

/// The id of the file or folder at `path` in a commit, if it has one.
std::optional<git_oid> objectAt(const git_commit* commit, const std::string& path)
{
    if (commit == nullptr)
        return std::nullopt;
    if (path.empty())
        return *git_commit_tree_id(commit);
    const auto tree = take(git_tree_free, git_commit_tree, commit);
    const auto entry = tree ? take(git_tree_entry_free, git_tree_entry_bypath, tree.get(), path.c_str())
                            : Owned<git_tree_entry>(nullptr, nullptr);
    return entry ? std::optional(*git_tree_entry_id(entry.get())) : std::nullopt;
}

std::string inside(const std::string& folder, const std::string& name)
{
    return name.empty() ? folder : joinPath(folder, name);
}

class CommitFiles final : public FileSource
{
public:
    CommitFiles(Repository repository, Owned<git_commit> commit)
        : m_repository(std::move(repository))
        , m_commit(std::move(commit))
    {
    }

    Result<std::vector<FolderEntry>> list(const std::string& folder, const Enter& enter) const override
    {
        const std::scoped_lock lock(m_mutex);
        std::vector<FolderEntry> files;
        std::vector<std::pair<std::string, git_oid>> pending{
            {folder, objectAt(m_commit.get(), inside(m_repository.prefix, folder)).value_or(git_oid())}};
        while (!pending.empty()) {
            const auto [path, id] = pending.back();
            pending.pop_back();
            const auto tree = take(git_tree_free, git_tree_lookup, m_repository.handle.get(), &id);
            if (!tree)
                return failure(path, Tr::tr("The repository lacks this folder"));
            for (std::size_t index = 0; index < git_tree_entrycount(tree.get()); ++index) {
                const auto* entry = git_tree_entry_byindex(tree.get(), index);
                const auto* name = git_tree_entry_name(entry);
                if (git_tree_entry_type(entry) == GIT_OBJECT_TREE && enter(name))
                    pending.emplace_back(joinPath(path, name), *git_tree_entry_id(entry));
                else if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB)
                    files.push_back({joinPath(path, name), git_tree_entry_filemode(entry) == GIT_FILEMODE_LINK
                                                               ? FileKind::Symlink
                                                               : FileKind::Regular});
                if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB && files.back().kind == FileKind::Symlink)
                    m_links.insert(files.back().name);
            }
        }
        return files;
    }

    Result<std::string> read(const std::string& path) const override
    {
        const std::scoped_lock lock(m_mutex);
        const auto id = objectAt(m_commit.get(), inside(m_repository.prefix, path));
        if (!id)
            return std::unexpected(Error::system(ENOENT, path));
        const auto blob = take(git_blob_free, git_blob_lookup, m_repository.handle.get(), &*id);
        if (!blob || m_links.contains(path))
            return failure(path, Tr::tr("The repository does not hold its content"));
        return std::string(static_cast<const char*>(git_blob_rawcontent(blob.get())), git_blob_rawsize(blob.get()));
    }

private:
    Repository m_repository;
    Owned<git_commit> m_commit;
    mutable std::mutex m_mutex;
    /// The blob of a link holds its target's name, and not what the store read there.
    mutable std::set<std::string> m_links;
};

Owned<git_commit> commitNamed(const Repository& repository, const std::string& revision)
{
    const auto object =
        take(git_object_free, git_revparse_single, repository.handle.get(), (revision + "^{commit}").c_str());
    return object ? take(git_commit_free, git_commit_lookup, repository.handle.get(), git_object_id(object.get()))
                  : Owned<git_commit>(nullptr, nullptr);
}

/// Adds up the blobs at and below an object. Most are the same from commit to commit, so their sizes are remembered.
class Scales
{
public:
    explicit Scales(git_repository* repository)
        : m_repository(repository)
        , m_objects(take(git_odb_free, git_repository_odb, repository))
    {
    }

    std::uint64_t weigh(const git_oid& top)
    {
        std::uint64_t total = 0;
        for (std::vector pending{top}; m_objects && !pending.empty();) {
            const auto id = pending.back();
            pending.pop_back();
            const std::string name(std::begin(id.id), std::end(id.id));
            std::size_t size = 0;
            auto type = GIT_OBJECT_BLOB;
            if (const auto known = m_sizes.find(name); known != m_sizes.end())
                total += known->second;
            else if (git_odb_read_header(&size, &type, m_objects.get(), &id) == 0 && type == GIT_OBJECT_BLOB)
                total += m_sizes[name] = size;
            else if (const auto tree = take(git_tree_free, git_tree_lookup, m_repository, &id))
                for (std::size_t index = 0; index < git_tree_entrycount(tree.get()); ++index)
                    pending.push_back(*git_tree_entry_id(git_tree_entry_byindex(tree.get(), index)));
        }
        return total;
    }

private:
    git_repository* m_repository;
    Owned<git_odb> m_objects;
    std::unordered_map<std::string, std::size_t> m_sizes;
};

} // namespace

std::vector<Commit> commitsOf(const Store& store)
{
    constexpr std::size_t mostListed = 50;
    constexpr int mostVisited = 5000;
    constexpr std::size_t idDigits = 12;
    std::vector<Commit> commits;
    const auto repository = repositoryOf(store);
    if (!repository)
        return commits;
    const auto path = inside(repository->prefix, store.content);
    Scales scales(repository->handle.get());
    auto commit = commitNamed(*repository, "HEAD");
    auto state = objectAt(commit.get(), path);
    for (int visited = 0; commit && visited < mostVisited && commits.size() < mostListed; ++visited) {
        auto parent = take(git_commit_free, git_commit_parent, commit.get(), 0U);
        const auto earlier = objectAt(parent.get(), path);
        const auto* subject = git_commit_summary(commit.get());
        if (state && (!earlier || git_oid_equal(&*state, &*earlier) == 0))
            commits.push_back({std::string(git_oid_tostr_s(git_commit_id(commit.get())), idDigits),
                               QDateTime::fromSecsSinceEpoch(git_commit_time(commit.get()), Qt::UTC),
                               subject != nullptr ? subject : "", scales.weigh(*state)});
        commit = std::move(parent);
        state = earlier;
    }
    return commits;
}

Result<std::shared_ptr<const FileSource>> filesAtCommit(const Store& store, const std::string& revision)
{
    auto repository = repositoryOf(store);
    if (!repository)
        return failure({}, Tr::tr("The store is in no git repository"), Error::Kind::UnknownVersion);
    auto commit = commitNamed(*repository, revision);
    if (!objectAt(commit.get(), inside(repository->prefix, store.content)))
        return failure({}, Tr::tr("There is no commit “%1” that holds the store").arg(excerpt(revision)),
                       Error::Kind::UnknownVersion);
    return std::make_shared<CommitFiles>(std::move(*repository), std::move(commit));
}

} // namespace bindery
