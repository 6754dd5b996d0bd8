#pragma once

#include "model/store/Store.h"
#include "repair/disk/WritableFolder.h"
#include "repair/journal/JournalEntry.h"

namespace bindery {

/// The records of one store: one folder for each repair, with its record, its backups and what it set aside. Only
/// path() and load() may be called without Bindery's lock on the store.
class Journal
{
public:
    static inline const std::string recordFileName = "record.json";

    Journal(FileSystem& fileSystem, Store store);

    static std::string folderName(int number);
    /// The name of a step's old content in its entry's folder: a backup, or the quarantined file itself.
    static std::string copySlot(std::size_t index);
    /// The absolute path of the store's records, whether or not there are any.
    std::string path() const;
    /// Oldest first, with their paths as from the store's present root. It leaves out those of another family of
    /// formats in the same folder, and creates nothing.
    Result<std::vector<JournalEntry>> load() const;
    /// The numbers of all record folders, those without a record included.
    Result<std::vector<int>> numbers() const;
    static Result<std::vector<int>> numbersIn(const WritableFolder& records);
    /// The size of all that a folder holds, apart from a record directly in it.
    static std::uint64_t measure(const WritableFolder& folder);
    /// The same for all the record folders of a store.
    static std::uint64_t measureAll(const WritableFolder& records);

    /// Gives `entry` the next number and creates its folder, without saving it.
    Result<WritableFolder> begin(JournalEntry& entry);
    Result<WritableFolder> folderOf(int number) const;
    /// Deletes all that a record's folder holds but the record, and adds its size to `freed`.
    static Result<> empty(const WritableFolder& folder, std::uint64_t& freed);
    /// Replaces the record atomically. Everything in its folder is durable afterwards.
    static Result<> save(const WritableFolder& folder, const JournalEntry& entry);

private:
    /// It looks for them once.
    const Result<WritableFolder>& openRecords() const;

    FileSystem& m_fileSystem;
    Store m_store;
    mutable std::optional<Result<WritableFolder>> m_records;
};

} // namespace bindery
