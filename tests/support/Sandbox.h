#pragma once

#include "repair/execute/Executor.h"

#include <QTemporaryDir>

#include <map>

namespace bindery::test {

/// A private temporary folder. Paths are relative to it; a failure to set something up aborts the test run.
class Sandbox
{
public:
    Sandbox();
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    std::string path(std::string_view relative = {}) const;
    /// Creates the folders above the file as well.
    void write(std::string_view relative, std::string_view bytes) const;
    void makeFolder(std::string_view relative) const;
    void remove(std::string_view relative) const;
    std::string read(std::string_view relative) const;
    bool exists(std::string_view relative) const;
    /// Copies a folder in, and makes the copy writable.
    void copyIn(const std::string& source, std::string_view relative) const;

    /// The mode and content of every entry, by path.
    using Contents = std::map<std::string, std::string>;
    Contents contents() const;
    /// The same without what a repair may leave for good: Bindery's records and pk's lock file.
    Contents storeContents() const;

    /// The one store that the path means.
    Store store(std::string_view relative) const;

private:
    QTemporaryDir m_folder;
};

/// Never sleeps: waiting only moves the time on. It is set in 2096, so that every file that a test writes is old.
class FakeClock : public Clock
{
public:
    QDateTime now() const override
    {
        return QDateTime::fromSecsSinceEpoch(4'000'000'000).toUTC().addMSecs(waited.count());
    }
    void wait(std::chrono::milliseconds duration) override;

    std::chrono::milliseconds waited{0};
    std::function<void()> onWait;
};

/// Passes every call through `hook`, if that is set.
class HookedFileSystem : public FileSystem
{
public:
    long perform(Request& request, const std::function<long()>& systemCall) override;

    std::function<long(Request& request, const std::function<long()>& systemCall)> hook;
};

/// The environment of a repair, with a handle on each part.
struct Rig {
    HookedFileSystem fileSystem;
    FakeClock clock;
    Progress progress;

    Environment environment() { return {fileSystem, clock, progress}; }
    Examination examine(const Store& store) { return bindery::examine(store, environment()); }
    /// The plan of the safe repairs, with its steps.
    Plan preview(const Store& store)
    {
        const auto history = readHistory(fileSystem, store);
        return makePlan(inspectStore(store, history, environment()), history, {});
    }
    Outcome repair(const Store& store, const RepairRequest& request = {})
    {
        return Executor(store, environment()).repair(request);
    }
    Outcome undo(const Store& store, const UndoRequest& request = {})
    {
        return Executor(store, environment()).undo(request);
    }
};

/// Root can read anything, so a test of permissions hands the sandbox to another user and acts as that user.
class AsOrdinaryUser
{
public:
    explicit AsOrdinaryUser(const Sandbox& sandbox);
    ~AsOrdinaryUser();
    Q_DISABLE_COPY_MOVE(AsOrdinaryUser)

private:
    bool m_wasRoot;
};

} // namespace bindery::test
