#pragma once

#include "model/inspection/Store.h"
#include "repair/core/Folder.h"
#include "repair/core/Record.h"

namespace bindery {

/// The records of one store, in `.bindery/<store>/` beside it: one folder for each repair, with its record, its
/// backups and what it set aside. Only load() may be called without Bindery's lock on the store.
class Journal
{
public:
    static inline const std::string recordFileName = "record.json";

    Journal(FileSystem& fileSystem, const Store& store);

    static std::string folderName(int number);
    /// The absolute path of the store's records, whether or not there are any.
    std::string path() const;
    /// Oldest first. Creates nothing.
    Result<std::vector<Record>> load() const;
    /// The numbers of all record folders, those without a record included.
    Result<std::vector<int>> numbers() const;

    /// Gives `record` the next number and creates its folder, without saving it.
    Result<Folder> begin(Record& record);
    Result<Folder> folderOf(int number) const;
    /// Deletes all that a record's folder holds but the record, and adds its size to `freed`.
    static Result<> empty(const Folder& folder, std::uint64_t& freed);
    /// Replaces the record atomically. Everything in its folder is durable afterwards.
    static Result<> save(const Folder& folder, const Record& record);

private:
    Result<Folder> openHome(const Folder& beside) const;
    Result<Folder> openRecords() const;

    FileSystem& m_fileSystem;
    std::string m_root;
    std::string m_beside;
    std::string m_name;
};

} // namespace bindery
