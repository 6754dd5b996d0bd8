#include "model/versions/GitHistory.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"
#include "model/versions/GitRepository.h"

#include <algorithm>
#include <span>

namespace bindery {
namespace {

using git::Repository;

/// A file or folder that two commits do not have alike.
struct Difference {
    std::string path;
    std::optional<git_oid> before;
    std::optional<git_oid> after;
};

std::vector<const git_tree_entry*> entriesOf(const git_tree* tree)
{
    std::vector<const git_tree_entry*> entries;
    for (std::size_t index = 0; tree != nullptr && index < git_tree_entrycount(tree); ++index)
        entries.push_back(git_tree_entry_byindex(tree, index));
    return entries;
}

/// Adds the entries of one folder that differ. Git sorts a file and a folder of one name apart.
void compareEntries(const Repository& repository, const Difference& folder, std::vector<Difference>& folders,
                    std::vector<Difference>& files)
{
    const auto oldTree = repository.tree(folder.before);
    const auto newTree = repository.tree(folder.after);
    const auto oldEntries = entriesOf(oldTree.get());
    const auto newEntries = entriesOf(newTree.get());
    std::span old(oldEntries);
    std::span now(newEntries);
    while (!old.empty() || !now.empty()) {
        const int order = old.empty() || now.empty() ? static_cast<int>(old.empty()) - static_cast<int>(now.empty())
                                                     : git_tree_entry_cmp(old.front(), now.front());
        const auto* entry = order <= 0 ? old.front() : now.front();
        const auto before = order <= 0 ? std::optional(*git_tree_entry_id(old.front())) : std::nullopt;
        const auto after = order >= 0 ? std::optional(*git_tree_entry_id(now.front())) : std::nullopt;
        old = old.subspan(before ? 1 : 0);
        now = now.subspan(after ? 1 : 0);
        if ((before && after && git_oid_equal(&*before, &*after) != 0)
            || git_tree_entry_type(entry) == GIT_OBJECT_COMMIT)
            continue;
        (git_tree_entry_type(entry) == GIT_OBJECT_TREE ? folders : files)
            .push_back({joinPath(folder.path, git_tree_entry_name(entry)), before, after});
    }
}

/// It enters only the folders that differ, where libgit2's own diff walks both trees whole.
std::vector<Difference> differingFiles(const Repository& repository, Difference top)
{
    std::vector<Difference> files;
    for (std::vector folders{std::move(top)}; !folders.empty();) {
        const auto folder = std::move(folders.back());
        folders.pop_back();
        compareEntries(repository, folder, folders, files);
    }
    return files;
}

/// By how many bytes the files have grown.
std::int64_t growthOf(const Repository& repository, const std::vector<Difference>& files)
{
    const auto objects = git::take(git_odb_free, git_repository_odb, repository.handle.get());
    const auto sizeOf = [&](const std::optional<git_oid>& id) {
        std::size_t size = 0;
        auto type = GIT_OBJECT_BLOB;
        const bool isKnown = id && objects && git_odb_read_header(&size, &type, objects.get(), &*id) == 0;
        return isKnown ? static_cast<std::int64_t>(size) : 0;
    };
    std::int64_t growth = 0;
    for (const auto& file : files)
        growth += sizeOf(file.after) - sizeOf(file.before);
    return growth;
}

Commit commitOf(git_commit* commit)
{
    constexpr std::size_t idDigits = 12;
    const auto* subject = git_commit_summary(commit);
    return {std::string(git_oid_tostr_s(git_commit_id(commit)), idDigits),
            QDateTime::fromSecsSinceEpoch(git_commit_time(commit), Qt::UTC), subject != nullptr ? subject : "",
            git_commit_author(commit)->name};
}

void listFiles(Commit& commit, const std::vector<Difference>& files)
{
    for (const auto& [path, before, after] : files) {
        if (before && after)
            commit.changed.push_back(path);
        else
            (before ? commit.removed : commit.added).push_back(path);
    }
}

} // namespace

QString Commit::shortId() const
{
    constexpr std::size_t digits = 7;
    return escapedForDisplay(id.substr(0, digits));
}

QString Commit::label() const
{
    return Tr::tr("Commit %1 “%2” by %3").arg(shortId(), excerpt(subject, 40), excerpt(author, 24));
}

Result<std::vector<Commit>> commitsOf(const Store& store, CommitDetail detail)
{
    constexpr int mostVisited = 5000;
    const std::size_t mostListed = detail == CommitDetail::Size ? 200 : 1000;
    const auto repository = Repository::around(store);
    BINDERY_TRY(repository);
    auto commit = repository->commitNamed("HEAD");
    if (!commit && git_repository_head_unborn(repository->handle.get()) != 1)
        return git::lastFailure();
    auto state = repository->objectAt(commit.get(), store.content);
    // A store that is one file has no tree to compare.
    const bool isFile = state && !repository->tree(state);
    const auto filesOf = [&](const Difference& top) {
        return isFile ? std::vector{top} : differingFiles(*repository, top);
    };
    auto bytes = detail == CommitDetail::Size ? growthOf(*repository, filesOf({store.content, {}, state})) : 0;
    std::vector<Commit> commits;
    for (int visited = 0; commit && visited < mostVisited && commits.size() < mostListed; ++visited) {
        auto parent = git::take(git_commit_free, git_commit_parent, commit.get(), 0U);
        const auto earlier = repository->objectAt(parent.get(), store.content);
        const bool isSame = state && earlier && git_oid_equal(&*state, &*earlier) != 0;
        const auto files =
            isSame || (!state && !earlier) ? std::vector<Difference>() : filesOf({store.content, earlier, state});
        if (state && !isSame) {
            commits.push_back(commitOf(commit.get()));
            commits.back().bytes = static_cast<std::uint64_t>(std::max<std::int64_t>(bytes, 0));
            if (detail == CommitDetail::Files)
                listFiles(commits.back(), files);
        }
        bytes -= detail == CommitDetail::Size ? growthOf(*repository, files) : 0;
        commit = std::move(parent);
        state = earlier;
    }
    return commits;
}

} // namespace bindery
