#pragma once

#include "model/formats/codegraph/Layout.h"
#include "repair/plan/Repairer.h"

#include <thread>

namespace bindery::codegraph {

/// The three lock files that together stop `codegraph index`, `sync` and a new daemon. One alone does not: with only
/// `codegraph.lock` held, `index` empties the database before it gives up.
class PidLock final : public OwnerLock
{
public:
    /// CodeGraph 0.9 takes a lock that is two minutes old for stale, even if its process lives.
    static constexpr std::chrono::milliseconds usualHeartbeat{60'000};

    /// As Repairer::tryLock().
    static LockAttempt<OwnerLock> tryTake(const Store& store, const WritableFolder& root, const Clock& clock,
                                          std::chrono::milliseconds heartbeat = usualHeartbeat);
    explicit PidLock(WritableFolder folder);
    /// Removes only the files that are still ours.
    ~PidLock() override;
    Q_DISABLE_COPY_MOVE(PidLock)

    Result<> confirm() const override;

private:
    Result<> create(std::string_view name, const std::string& content);
    /// False once the lock is no longer ours.
    bool renew(const Clock& clock) const;

    WritableFolder m_folder;
    /// Each name with what we wrote, in the order of creation.
    std::vector<std::pair<std::string, std::string>> m_files;
    std::jthread m_heart;
};

/// As Repairer::clearLock().
Result<bool> clearPidFile(const Store& store, const WritableFolder& root, const Clock& clock, const Step& step,
                          const WritableFolder& quarantine, const std::string& slot);

} // namespace bindery::codegraph
