#pragma once

#include "model/io/FileSource.h"
#include "model/store/Store.h"

#include <QDateTime>

// Reads the git repository that holds a store, if there is one. It runs no hook or filter program, and uses no network.
// Each call fails with UnknownVersion if there is no repository, and with libgit2's reason if that refuses it.
namespace bindery {

inline constexpr std::string_view commitPrefix = "git:";
inline constexpr std::string_view headVersion = "git:HEAD";

struct Commit {
    std::string id;
    QDateTime time;
    std::string subject;
    std::string author;
    /// Of all the files of the store in it. Only with CommitDetail::Size.
    std::uint64_t bytes = 0;
    /// What it did to the store's files, by path from the root. Only with CommitDetail::Files.
    std::vector<std::string> removed;
    std::vector<std::string> added;
    std::vector<std::string> changed;

    /// Its id as a version.
    std::string version() const { return std::string(commitPrefix) + id; }
    QString shortId() const;
    QString label() const;
};

enum class CommitDetail : std::uint8_t { Size, Files };

/// The latest commits along the first parents of HEAD that changed the store, newest first.
Result<std::vector<Commit>> commitsOf(const Store& store, CommitDetail detail);
/// `revision` is anything that git takes for one commit. UnknownVersion if there is none, or the store is not in it.
Result<std::shared_ptr<const FileSource>> filesAtCommit(const Store& store, const std::string& revision);
/// The files of the store that are not as in HEAD, by path from the root. Hidden and ignored ones do not count.
Result<std::vector<std::string>> filesChangedSinceHead(const Store& store);

} // namespace bindery
