#pragma once

#include <QString>

#include <cstdint>
#include <string>

namespace bindery {

/// Why Bindery will not change a store.
struct Refusal {
    enum Reason : std::uint8_t {
        Cancelled,
        ChoiceNeedsOption,
        FileOwner,
        JournalInterrupted,
        JournalNewer,
        JournalNoPlace,
        JournalUnreadable,
        LockBindery,
        LockDead,
        LockHeld,
        LockUnknown,
        LossNotAccepted,
        RepairIncomplete,
        RepairRefused,
        ScanCancelled,
        StoreChanged,
        StoreReadOnly,
        StoreUnreadable,
        UndoChanged,
        UndoDepends,
        UndoImpossible,
        UndoUnknown,
        VersionUnknown,
    };

    Reason reason = RepairRefused;
    QString message;

    /// The released code of the reason, such as "lock.held".
    std::string code() const;
};

} // namespace bindery
