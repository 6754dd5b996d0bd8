#include "model/versions/Past.h"

#include "model/Tr.h"
#include "model/versions/Checkpoints.h"

#include <algorithm>
#include <ranges>

namespace bindery {
namespace {

Past::State stateOf(VersionContents checkpoint, std::int64_t number, const QDateTime& time)
{
    const auto contents = std::make_shared<const VersionContents>(std::move(checkpoint));
    return {checkpointVersion(number), Tr::tr("Checkpoint %1").arg(number), time,
            [contents](const std::string& path) -> Result<std::string> {
                const auto* entry = contents->find(path);
                return entry != nullptr ? contents->load(*entry) : std::unexpected(Error::system(ENOENT, path));
            },
            contents->access};
}

Past::Departure departureSince(Past::State state, std::vector<std::string> had, const std::vector<std::string>& present,
                               const std::string& root)
{
    Past::Departure departure{std::move(state), [root](const std::string& path) -> Result<std::string> {
                                  const auto files = filesOnDisk(root);
                                  BINDERY_TRY(files);
                                  return (*files)->read(path);
                              }};
    std::ranges::sort(had);
    std::ranges::set_difference(had, present, std::back_inserter(departure.gone));
    std::ranges::set_difference(present, had, std::back_inserter(departure.came));
    return departure;
}

} // namespace

Past::Past(Store store)
    : m_store(std::move(store))
    , m_commits(commitsOf(m_store, CommitDetail::Files).value_or(std::vector<Commit>()))
{
    const auto checkpoints = listCheckpoints(m_store).value_or(std::vector<Checkpoint>());
    for (const auto& checkpoint : std::views::reverse(checkpoints))
        m_checkpoints.emplace_back(checkpoint.number, checkpoint.time);
}

Past::Read Past::readerAt(const std::string& revision) const
{
    return [store = m_store, revision](const std::string& path) -> Result<std::string> {
        const auto files = filesAtCommit(store, revision);
        BINDERY_TRY(files);
        return (*files)->read(path);
    };
}

Past::State Past::stateAt(const Commit& commit) const
{
    return {commit.version(), commit.label(), commit.time, readerAt(commit.id)};
}

std::vector<Past::Departure> Past::departures(const std::vector<std::string>& present) const
{
    // An automatic checkpoint may have been taken since the rename, so the last one alone would not do.
    constexpr std::size_t mostCheckpoints = 10;
    std::vector<Departure> all;
    for (const auto& [number, time] : m_checkpoints | std::views::take(mostCheckpoints)) {
        auto checkpoint = openCheckpoint(m_store, number);
        if (!checkpoint)
            continue;
        std::vector<std::string> had;
        std::ranges::transform(checkpoint->entries, std::back_inserter(had), &VersionContents::Entry::key);
        all.push_back(
            departureSince(stateOf(std::move(*checkpoint), number, time), std::move(had), present, m_store.root));
    }
    if (const auto head =
            m_commits.empty() ? nullptr : filesAtCommit(m_store, m_commits.front().id).value_or(nullptr)) {
        const auto files = head->list(m_store.content, [](std::string_view name) { return !name.starts_with('.'); });
        std::vector<std::string> had;
        for (const auto& file : files.value_or(std::vector<FolderEntry>()))
            had.push_back(file.name);
        all.push_back(departureSince(stateAt(m_commits.front()), std::move(had), present, m_store.root));
    }
    for (std::size_t at = 0; at + 1 < m_commits.size(); ++at) {
        if (const auto& commit = m_commits[at]; !commit.removed.empty())
            all.push_back({stateAt(m_commits[at + 1]), readerAt(commit.id), commit.removed, commit.added});
    }
    std::erase_if(all, [](const Departure& departure) { return departure.gone.empty(); });
    return all;
}

std::vector<Past::File> Past::versionsOf(const std::string& path, std::size_t most) const
{
    std::vector<State> states;
    for (const auto& [number, time] : m_checkpoints | std::views::take(most)) {
        if (auto checkpoint = openCheckpoint(m_store, number); checkpoint && checkpoint->find(path) != nullptr) {
            // Many checkpoints of a large store would not fit into memory whole.
            checkpoint->entries = {*checkpoint->find(path)};
            states.push_back(stateOf(std::move(*checkpoint), number, time));
        }
    }
    for (const auto& commit : m_commits) {
        // The oldest commit that is listed stands for all before it.
        if (std::ranges::count(commit.changed, path) + std::ranges::count(commit.added, path) > 0
            || &commit == &m_commits.back())
            states.push_back(stateAt(commit));
    }
    std::ranges::stable_sort(states, std::greater(), &State::time);
    std::vector<File> files;
    for (auto state = states.begin(); state != states.end() && files.size() < most; ++state) {
        auto bytes = state->read(path);
        if (bytes && (files.empty() || files.back().bytes != *bytes))
            files.push_back({std::move(*state), std::move(*bytes)});
    }
    return files;
}

} // namespace bindery
