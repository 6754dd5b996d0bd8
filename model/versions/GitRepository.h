#pragma once

#include "model/io/Error.h"
#include "model/store/Store.h"

#include <git2.h>

#include <memory>
#include <optional>

/// libgit2's objects, for the files that read a repository.
namespace bindery::git {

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

    /// Fails with UnknownVersion if the store is in none, and otherwise with libgit2's reason.
    static Result<Repository> around(const Store& store);

    /// Null if there is none.
    Owned<git_commit> commitNamed(const std::string& revision) const;
    Owned<git_tree> tree(const std::optional<git_oid>& id) const;
    /// The id of the file or folder that a commit, which may be null, has at this path from the store's root.
    std::optional<git_oid> objectAt(const git_commit* commit, const std::string& path) const;
    std::string pathFromTop(const std::string& path) const;
};

/// What libgit2 last reported on this thread.
std::unexpected<Error> lastFailure();

} // namespace bindery::git
