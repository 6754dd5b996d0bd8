#pragma once

#include "model/codecs/sqlite/ForeignDatabase.h"
#include "repair/disk/LockAttempt.h"
#include "repair/disk/WritableFolder.h"

namespace bindery {

/// A connection that has someone else's SQLite file to itself for as long as it lives. It belongs to the thread that
/// took it, whose reads of that file go through it meanwhile.
class LockedDatabase
{
public:
    /// Taking the lock rolls a journal back, so the caller must have copied one that it wants to keep.
    static LockAttempt<LockedDatabase> tryTake(const WritableFolder& root, const std::string& path);
    ~LockedDatabase();
    Q_DISABLE_COPY_MOVE(LockedDatabase)

    Database& connection() const { return *m_connection; }
    /// As sqlite::takeError().
    Result<> takeError() const;
    /// Fails if the file was replaced, or the lock was lost.
    Result<> confirm() const;
    /// Writes all of the write-ahead log into the database, and empties it.
    Result<> checkpoint() const;

private:
    LockedDatabase(std::string path, std::unique_ptr<Database> connection);

    std::string m_path;
    /// For asking the kernel about the lock. Closing it drops the lock, so it must outlive the connection.
    Descriptor m_witness;
    std::unique_ptr<Database> m_connection;
    sqlite::ForeignDatabase::Loan m_loan;
};

} // namespace bindery
