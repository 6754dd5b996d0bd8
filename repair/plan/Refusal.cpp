#include "repair/plan/Refusal.h"

namespace bindery {

std::string Refusal::code() const
{
    switch (reason) {
    case Cancelled:
        return "cancelled";
    case ChoiceNeedsOption:
        return "choice.needs-option";
    case FileOwner:
        return "file.owner";
    case JournalInterrupted:
        return "journal.interrupted";
    case JournalNewer:
        return "journal.newer";
    case JournalNoPlace:
        return "journal.no-place";
    case JournalUnreadable:
        return "journal.unreadable";
    case LockBindery:
        return "lock.bindery";
    case LockDead:
        return "lock.dead";
    case LockHeld:
        return "lock.held";
    case LockUnknown:
        return "lock.unknown";
    case LossNotAccepted:
        return "loss.not-accepted";
    case RepairIncomplete:
        return "repair.incomplete";
    case RepairRefused:
        return "repair.refused";
    case ScanCancelled:
        return "scan.cancelled";
    case StoreChanged:
        return "store.changed";
    case StoreReadOnly:
        return "store.read-only";
    case StoreUnreadable:
        return "store.unreadable";
    case UndoChanged:
        return "undo.changed";
    case UndoDepends:
        return "undo.depends";
    case UndoImpossible:
        return "undo.impossible";
    case UndoUnknown:
        return "undo.unknown";
    case VersionUnknown:
        return "version.unknown";
    }
    return {};
}

} // namespace bindery
