#include "tests/support/Commits.h"

#include <git2.h>

namespace bindery::test {

bool commitAll(const Sandbox& sandbox, const char* subject)
{
    git_libgit2_init();
    git_repository* repository = nullptr;
    git_index* index = nullptr;
    git_tree* tree = nullptr;
    git_object* parent = nullptr;
    git_oid id;
    std::string name = "Test";
    const git_signature author{name.data(), name.data(), {1'800'000'000, 0, '+'}};
    const bool isStaged = git_repository_init(&repository, sandbox.path().c_str(), 0) == 0
                          && git_repository_index(&index, repository) == 0
                          && git_index_add_all(index, nullptr, 0, nullptr, nullptr) == 0 && git_index_write(index) == 0
                          && git_index_write_tree(&id, index) == 0 && git_tree_lookup(&tree, repository, &id) == 0;
    const std::size_t parents = isStaged && git_revparse_single(&parent, repository, "HEAD") == 0 ? 1 : 0;
    const bool isDone =
        isStaged
        && git_commit_create_v(&id, repository, "HEAD", &author, &author, nullptr, subject, tree, parents, parent) == 0;
    git_object_free(parent);
    git_tree_free(tree);
    git_index_free(index);
    git_repository_free(repository);
    return isDone;
}

} // namespace bindery::test
