#pragma once

#include "repair/plan/Repairer.h"

#include <atomic>
#include <chrono>
#include <thread>

namespace bindery::jsonrag {

/// veryfront's own lock: a directory that holds `owner.json` and a lease whose time a heartbeat renews. Nothing else
/// may ever be put into it but the one temporary file, or the owner could never clean it up.
class Lease final : public OwnerLock
{
    struct Key {
    };

public:
    static constexpr std::chrono::milliseconds usualHeartbeat{5000};

    /// One attempt, as Repairer::tryLock(). `clock` must outlive the lease.
    static LockAttempt<Lease> tryTake(const Store& store, const WritableFolder& root, const Clock& clock,
                                      std::chrono::milliseconds heartbeat = usualHeartbeat);
    Lease(Key key, WritableFolder root, WritableFolder directory, std::string name, const Attributes& attributes,
          const Clock& clock);
    /// Releases the lock, if it is still ours.
    ~Lease() override;
    Q_DISABLE_COPY_MOVE(Lease)

    Result<> confirm() const override;
    std::optional<Staging> staging() const override;
    /// Renews the lease. One failure loses the lock for good.
    void beat();

private:
    Result<> writeLease() const;
    Result<> checkOwnerText() const;
    Result<> release() const;
    Result<> removeDirectory() const;

    WritableFolder m_root;
    WritableFolder m_directory;
    std::string m_name;
    Attributes m_attributes;
    const Clock& m_clock;
    std::string m_leaseName;
    std::string m_temporaryName;
    std::string m_ownerText;
    bool m_wroteOwner = false;
    std::atomic<bool> m_isLost = false;
    std::jthread m_heart;
};

} // namespace bindery::jsonrag
