#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"
#include "model/versions/GitHistory.h"
#include "model/versions/GitRepository.h"

#include <mutex>
#include <set>

namespace bindery {
namespace {

using git::Owned;
using git::Repository;
using git::take;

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
            {folder, m_repository.objectAt(m_commit.get(), folder).value_or(git_oid())}};
        while (!pending.empty()) {
            const auto [path, id] = pending.back();
            pending.pop_back();
            const auto tree = m_repository.tree(id);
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
        const auto id = m_repository.objectAt(m_commit.get(), path);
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

} // namespace

Result<std::shared_ptr<const FileSource>> filesAtCommit(const Store& store, const std::string& revision)
{
    auto repository = Repository::around(store);
    BINDERY_TRY(repository);
    auto commit = repository->commitNamed(revision);
    if (!repository->objectAt(commit.get(), store.content))
        return failure({}, Tr::tr("There is no commit “%1” that holds the store").arg(excerpt(revision)),
                       Error::Kind::UnknownVersion);
    return std::make_shared<CommitFiles>(std::move(*repository), std::move(commit));
}

Result<std::vector<std::string>> filesChangedSinceHead(const Store& store)
{
    const auto repository = Repository::around(store);
    BINDERY_TRY(repository);
    const auto head = repository->commitNamed("HEAD");
    if (!repository->objectAt(head.get(), store.content))
        return failure({}, Tr::tr("There is no commit “%1” that holds the store").arg("HEAD"),
                       Error::Kind::UnknownVersion);
    auto folder = repository->pathFromTop(store.content);
    auto* wanted = folder.data();
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.flags = GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_DISABLE_PATHSPEC_MATCH | GIT_DIFF_IGNORE_SUBMODULES
                    | GIT_DIFF_IGNORE_FILEMODE;
    options.pathspec = {&wanted, folder.empty() ? 0U : 1U};
    const auto tree = repository->tree(*git_commit_tree_id(head.get()));
    const auto diff =
        take(git_diff_free, git_diff_tree_to_workdir_with_index, repository->handle.get(), tree.get(), &options);
    if (!diff)
        return git::lastFailure();
    std::vector<std::string> paths;
    for (std::size_t index = 0; index < git_diff_num_deltas(diff.get()); ++index) {
        const auto path = pathBelow(repository->prefix, git_diff_get_delta(diff.get(), index)->new_file.path);
        if (path && !path->starts_with('.') && !path->contains("/."))
            paths.emplace_back(*path);
    }
    return paths;
}

} // namespace bindery
