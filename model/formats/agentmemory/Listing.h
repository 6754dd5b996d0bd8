#pragma once

#include "model/io/FileSource.h"
#include "model/io/Hash.h"

namespace bindery::agentmemory {

/// A file that the engine would load, or its `.tmp`.
struct ScopeFile {
    enum class State : std::uint8_t {
        Unread,
        Loads,
        Rejected,   ///< It was read, and the engine skips it.
        Unreadable, ///< Nobody can tell what it holds.
    };

    std::string name;
    std::string scope;
    FileStatus status;
    /// Another file claims the same scope, and which one the engine takes depends on the order of the listing.
    bool hasRival = false;

    // Set by whoever reads it.
    State state = State::Unread;
    QString problem;
    ContentHash hash;
    bool hasOddWrapper = false;
    /// The engine rejects it, although its text is whole.
    bool lacksOnlyTrailer = false;
    /// For a shard: it holds a key other than `data`.
    bool hasOtherKeys = false;

    bool hasCanonicalName() const;
    void markFailed(State failed, const Error& error);
    /// For a file with these bytes that the engine skips.
    void markRejected(std::string_view bytes, const Error& error);
};

struct Listing {
    /// Both are sorted by scope, then by name.
    std::vector<ScopeFile> files;
    std::vector<ScopeFile> temporaries;
    /// What the engine passes over, sorted by name. These have no scope.
    std::vector<ScopeFile> strays;

    const ScopeFile* find(std::string_view scope) const;
    ScopeFile* find(std::string_view scope);
};

/// Takes the status of every entry, and opens none.
Result<Listing> listStore(const ReadOnlyTree& tree);
/// The scope files among these entries, without their sizes and times.
Listing listingOf(std::vector<FolderEntry> entries);

/// Reads scope files from disk or from any version, and follows no symbolic link.
class ScopeReader
{
public:
    explicit ScopeReader(const ReadOnlyTree& tree);
    explicit ScopeReader(const FileSource& files);

    /// The view lasts until the next call.
    Result<std::string_view> read(const ScopeFile& file);

private:
    std::optional<BulkReader> m_disk;
    const FileSource* m_files = nullptr;
    std::string m_bytes;
};

/// Follows no symbolic link, although the engine does. The view lasts until the reader's next call.
Result<std::string_view> readFile(BulkReader& reader, const ScopeFile& file);
Result<std::string> readFile(const ReadOnlyTree& tree, const ScopeFile& file);

} // namespace bindery::agentmemory
