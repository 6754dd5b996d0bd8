#pragma once

#include "model/formats/jsonrag/Contents.h"
#include "model/formats/jsonrag/LockStatus.h"

#include <map>

namespace bindery::jsonrag {

/// Another file that may hold a version of the store.
struct Sidecar {
    enum class Kind : std::uint8_t {
        OldTemporary, ///< Beside the store. Current releases delete it unread.
        InLock,       ///< A dead writer's, which the owner's recovery deletes.
        Kept,         ///< One of those, copied into Bindery's quarantine.
        Backup,
    };
    struct Reading {
        ContentHash hash;
        bool isValid = false;
        std::size_t documents = 0;
        std::size_t chunks = 0;
    };

    std::string path;
    Kind kind = Kind::Backup;
    FileStatus status;
    /// Unset if it was not read. `problem` then says why, unless there was no need.
    std::optional<Reading> reading;
    QString problem;
    /// It has the bytes that a repair found or wrote, so Bindery's records account for it.
    bool isOwnWrite = false;

    bool isValid() const { return reading && reading->isValid; }
    /// Reads the file and judges it.
    void read(const ReadOnlyTree& tree);
    GenerationContent summary() const;
};

/// All that the reader knows about one store. The contents point into the bytes, so it never moves.
class Scan final : public Details
{
public:
    Scan(ReadOnlyTree opened, std::string fileName)
        : tree(std::move(opened))
        , name(std::move(fileName))
    {
    }

    ReadOnlyTree tree;
    std::string name;
    /// Unset if there is no such file.
    std::optional<FileStatus> status;
    std::string bytes;
    /// Null if the file is absent, or too large to be read.
    std::unique_ptr<const Contents> contents;
    LockStatus lock;
    LockStatus recovery;
    std::vector<Sidecar> sidecars;
    /// The folder is read-only for whoever the application runs as, unless that is root.
    bool isFolderReadOnly = false;
    /// Why this process cannot write to the folder, if it cannot.
    std::optional<Error> writeError;
    /// The key of each of the contents' documents.
    std::vector<std::string> documentKeys;
    /// The time of the scan, in milliseconds since the epoch.
    std::int64_t time = 0;

    bool isUsable() const { return contents && contents->isValid(); }

    Document open(const Inspection& inspection, const std::string& key) const override;
    GenerationContent measure(const Generation& generation, Progress& progress) const override;
};

/// The inspection must be one of a JSON store that could be read.
const Scan& scanOf(const Inspection& inspection);

// Keys of what is no item. A document's key is its id, and never starts with a control character.
std::string fileKey(std::string_view path);
/// `offset` is where the record starts in the store file.
std::string recordKey(std::size_t offset);
std::optional<std::string_view> pathInKey(std::string_view key);
std::optional<std::size_t> offsetInKey(std::string_view key);

} // namespace bindery::jsonrag
