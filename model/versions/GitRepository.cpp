#include "model/versions/GitRepository.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <mutex>

namespace bindery::git {

Result<Repository> Repository::around(const Store& store)
{
    static std::once_flag initialised;
    std::call_once(initialised, git_libgit2_init);
    git_repository* opened = nullptr;
    const int status = git_repository_open_ext(&opened, store.root.c_str(), 0, nullptr);
    if (status != 0 && status != GIT_ENOTFOUND)
        return lastFailure();
    Owned<git_repository> handle(opened, git_repository_free);
    const auto* top = handle ? git_repository_workdir(handle.get()) : nullptr;
    const auto canonical = top != nullptr ? canonicalPath(top).value_or("") : "";
    const auto prefix = canonical.empty() ? std::nullopt : pathBelow(canonical, store.root);
    if (!prefix)
        return failure({}, Tr::tr("The store is in no git repository"), Error::Kind::UnknownVersion);
    return Repository{std::move(handle), std::string(*prefix)};
}

Owned<git_commit> Repository::commitNamed(const std::string& revision) const
{
    const auto object = take(git_object_free, git_revparse_single, handle.get(), (revision + "^{commit}").c_str());
    return object ? take(git_commit_free, git_commit_lookup, handle.get(), git_object_id(object.get()))
                  : Owned<git_commit>(nullptr, nullptr);
}

Owned<git_tree> Repository::tree(const std::optional<git_oid>& id) const
{
    return id ? take(git_tree_free, git_tree_lookup, handle.get(), &*id) : Owned<git_tree>(nullptr, nullptr);
}

std::optional<git_oid> Repository::objectAt(const git_commit* commit, const std::string& path) const
{
    if (commit == nullptr)
        return std::nullopt;
    const auto whole = pathFromTop(path);
    if (whole.empty())
        return *git_commit_tree_id(commit);
    const auto top = tree(*git_commit_tree_id(commit));
    const auto entry = top ? take(git_tree_entry_free, git_tree_entry_bypath, top.get(), whole.c_str())
                           : Owned<git_tree_entry>(nullptr, nullptr);
    return entry ? std::optional(*git_tree_entry_id(entry.get())) : std::nullopt;
}

std::string Repository::pathFromTop(const std::string& path) const
{
    return path.empty() ? prefix : joinPath(prefix, path);
}

std::unexpected<Error> lastFailure()
{
    const auto* error = git_error_last();
    return failure({}, Tr::tr("The git repository cannot be read. libgit2 says: %1")
                           .arg(excerpt(error != nullptr ? error->message : "", 300)));
}

} // namespace bindery::git
