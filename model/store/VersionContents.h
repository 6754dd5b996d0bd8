#pragma once

#include "model/io/Access.h"
#include "model/io/Error.h"
#include "model/io/Hash.h"
#include "model/store/RecordSink.h"
#include "model/store/Store.h"

#include <functional>
#include <map>
#include <set>
#include <vector>

namespace bindery {

class Progress;

/// What one version of a store holds, in a shape that is the same for every format. Each entry is a blob of bytes that
/// its format can decode and restore. Safe on any thread.
struct VersionContents {
    struct Entry {
        /// For an item, its Item::key.
        std::string key;
        ContentHash hash;
        std::uint64_t bytes = 0;
        /// False for an attachment, and for one of the store's own files, such as an index or a log.
        bool isItem = true;
        /// A file that items refer to, such as an image.
        bool isAttachment = false;

        bool isOwnFile() const { return !isItem && !isAttachment; }
    };

    Store store;
    /// Empty for the store's items, and otherwise the index that this is a generation of. Only like compares with like.
    std::string aspect;
    /// It has each item's text and main fields, but not its exact bytes or its place, and none of the store's own
    /// files.
    bool isExcerpt = false;
    /// It is a checkpoint that was taken without the store's attachments.
    bool lacksAttachments = false;
    /// Its entries are the chunks of the store's records, in the blobs that all formats share.
    bool isFlattened = false;
    /// The collections that its reader met, those without records included. A checkpoint has none.
    std::vector<std::string> collections;
    /// Sorted by key, each once.
    std::vector<Entry> entries;
    std::vector<Gap> gaps;
    /// The fields that some of its records have, and that could not be read.
    std::set<std::string> unreadFields;
    /// How many items were left out of `entries`, because the version that it is compared with has them too.
    std::size_t sharedItems = 0;
    std::function<Result<std::string>(const Entry&)> source;
    /// Set if the store's records have more than its entries do, such as vectors that lie in an index.
    std::function<Result<>(RecordSink&, Progress&)> richerRecords;
    /// Who could read its files, if that was recorded.
    AccessList access;

    /// For a version that is held in memory.
    static VersionContents ofBlobs(Store store, std::map<std::string, std::string> blobs,
                                   const std::function<bool(const std::string& key)>& isItem = {});
    /// Fails if the entry is no longer what it was.
    Result<std::string> load(const Entry& entry) const;
    const Entry* find(std::string_view key) const;
    /// The gap that may hide an entry with this key, or null.
    const Gap* gapAt(std::string_view key) const;
    std::uint64_t bytes() const;
};

} // namespace bindery
