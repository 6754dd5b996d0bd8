#pragma once

#include "model/io/Access.h"
#include "model/io/Error.h"
#include "model/io/Hash.h"
#include "model/store/Store.h"

#include <functional>
#include <map>
#include <vector>

namespace bindery {

/// What one version of a store holds, in a shape that is the same for every format. Each entry is a blob of bytes that
/// its format can interpret and restore. Safe on any thread.
struct VersionContents {
    struct Entry {
        /// For an item, its Item::key.
        std::string key;
        ContentHash hash;
        std::uint64_t bytes = 0;
        /// False for one of the store's own files, such as an index or a log.
        bool isItem = true;
    };
    /// Entries whose keys start with `prefix` may exist although they are not listed.
    struct Gap {
        std::string prefix;
        QString reason;
    };

    Store store;
    /// Empty for the store's items, and otherwise the index that this is a generation of. Only like compares with like.
    std::string aspect;
    /// It has each item's text and main fields, but not its exact bytes or its place, and none of the store's own
    /// files.
    bool isExcerpt = false;
    /// Sorted by key, each once.
    std::vector<Entry> entries;
    std::vector<Gap> gaps;
    std::function<Result<std::string>(const Entry&)> source;
    /// Who could read its files, if that was recorded.
    AccessList access;

    /// For a version that is held in memory.
    static VersionContents ofBlobs(Store store, std::map<std::string, std::string> blobs,
                                   const std::function<bool(const std::string& key)>& isItem = {});
    /// Fails if the entry is no longer what it was.
    Result<std::string> load(const Entry& entry) const;
    const Entry* find(std::string_view key) const;
    const Gap* gapAt(std::string_view key) const;
    std::uint64_t bytes() const;
};

/// One entry, taken apart for comparing and searching.
struct Record {
    struct Chunk {
        std::string text;
        std::vector<double> vector;
    };

    std::string id;
    std::string title;
    /// Why its owner cannot read it, if that is so.
    std::optional<QString> problem;
    std::map<std::string, std::string> fields;
    /// If the entry is a file, all of it. Its fields are then those in the part before `bodyOffset`.
    std::string text;
    std::size_t bodyOffset = 0;
    bool isFile = false;
    /// A KSyntaxHighlighting definition name.
    QString language;
    std::vector<Chunk> chunks;
    /// How often a keyword index has each term in it.
    std::map<std::string, double> terms;
    std::vector<double> vector;
    /// The share by which a number of `vector` may differ and still be the same.
    double vectorTolerance = 0;
    /// Equal in two entries that say the same under different names. Unset if it says too little to tell.
    std::optional<ContentHash> likeness;
};

} // namespace bindery
