#pragma once

#include "model/io/FileSource.h"
#include "model/store/Store.h"

#include <QDateTime>

// Reads the git repository that holds a store, if there is one. It runs no hook or filter, and uses no network.
namespace bindery {

struct Commit {
    std::string id;
    QDateTime time;
    std::string subject;
    /// Of all the files of the store in it.
    std::uint64_t bytes = 0;
};

/// The latest commits along the first parents of HEAD that changed the store, newest first.
std::vector<Commit> commitsOf(const Store& store);
/// `revision` is anything that git takes for one commit. UnknownVersion if there is none, or the store is not in it.
Result<std::shared_ptr<const FileSource>> filesAtCommit(const Store& store, const std::string& revision);

} // namespace bindery
