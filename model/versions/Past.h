#pragma once

#include "model/store/VersionContents.h"
#include "model/versions/GitHistory.h"

namespace bindery {

/// What a store's checkpoints and git history know of single files. What cannot be read of either is left out. It reads
/// from disk, so it is not for the GUI thread.
class Past
{
public:
    using Read = std::function<Result<std::string>(const std::string& path)>;

    /// The store at one time.
    struct State {
        /// Its id as a version.
        std::string version;
        QString label;
        QDateTime time;
        Read read;
        /// Who could read its files, if that was recorded.
        AccessList access;
    };

    /// A change in which files left the store. One that was renamed is among both lists, under its two names.
    struct Departure {
        State before;
        Read readAfter;
        std::vector<std::string> gone;
        std::vector<std::string> came;
    };

    /// A file as it once was.
    struct File {
        State state;
        std::string bytes;
    };

    explicit Past(Store store);

    /// Since each of the last checkpoints, since HEAD, and then in each commit from the newest. `present` is sorted,
    /// and has the files that the store has now.
    std::vector<Departure> departures(const std::vector<std::string>& present) const;
    /// Newest first. Of versions in a row that are the same, only the newest is given.
    std::vector<File> versionsOf(const std::string& path, std::size_t most) const;

private:
    State stateAt(const Commit& commit) const;
    Read readerAt(const std::string& revision) const;

    Store m_store;
    /// Both are newest first.
    std::vector<Commit> m_commits;
    std::vector<std::pair<std::int64_t, QDateTime>> m_checkpoints;
};

} // namespace bindery
