#pragma once

#include "model/codecs/sqlite/RawFiles.h"
#include "model/codecs/sqlite/Schema.h"

#include <mutex>

namespace bindery {
class FileSource;
}

namespace bindery::sqlite {

/// The one way to read someone else's SQLite file. docs/sqlite.md says how each state of its files is met. Between two
/// reads it holds no descriptor and no lock. Safe on any thread.
class ForeignDatabase
{
public:
    using Work = std::function<void(Database& database)>;

    /// While one lives, this thread's reads of `path` use the connection that has the file locked.
    class Loan
    {
    public:
        Loan(std::string path, Database& database);
        ~Loan();
        Q_DISABLE_COPY_MOVE(Loan)

    private:
        std::string m_path;
    };

    /// `path` is absolute and has no links in it.
    explicit ForeignDatabase(std::string path);
    /// The database at `path` in some version of a store.
    static Result<std::shared_ptr<const ForeignDatabase>> in(const FileSource& files, const std::string& path);

    const std::string& path() const { return m_path; }
    /// Whether this thread has it locked, so that no other thread could read it.
    bool isLent() const;
    /// Calls `work` with one consistent view, rows that are still in a log included, and leaves no trace. If the files
    /// change meanwhile, `work` is called again, so it must start its result afresh. The connection's first error is
    /// returned in plain words: EBUSY for a locked file, Damaged for a damaged one, Cancelled after cancelling.
    Result<> read(const Progress& progress, const Work& work) const;

private:
    struct Copy;

    /// False if the files changed, and what was read must be discarded.
    Result<bool> attempt(const RawFiles& files, const Progress& progress, const Work& work) const;
    /// A private copy with its log replayed. Null if the files changed while they were copied.
    Result<std::shared_ptr<const Copy>> copyOf(const RawFiles& files, const Progress& progress) const;

    std::string m_path;
    /// Holds the file itself, for a version that is not on disk.
    std::shared_ptr<const void> m_home;
    mutable std::mutex m_mutex;
    mutable std::shared_ptr<const Copy> m_copy;
};

/// For detection. It looks at the file as it stands, and minds locks and logs only if that shows no table.
Result<Schema> schemaAt(const std::string& path);

/// Runs `work` so that it can be cancelled, and returns the connection's error as ForeignDatabase::read() does.
Result<> runWatched(Database& database, const std::string& path, const Progress& progress,
                    const ForeignDatabase::Work& work);
/// Makes `to` a copy of `from`, in one transaction. `to` takes the error.
void copyPages(Database& from, Database& to, const Progress& progress);
/// Takes the connection's error, if there is one, and words it as ForeignDatabase::read() does.
Result<> takeError(Database& database, const std::string& path);

} // namespace bindery::sqlite
