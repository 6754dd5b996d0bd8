#pragma once

#include "model/io/Progress.h"
#include "model/store/Inspection.h"
#include "repair/journal/RepairLog.h"

namespace bindery {

inline constexpr FindingKind vanishedKind{
    "history.vanished", Category::Damage,
    QT_TRANSLATE_N_NOOP("bindery", "%n item(s) have vanished since the last checkpoint")};
inline constexpr FindingKind cutShortKind{"history.cut-short", Category::Damage,
                                          QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have been emptied or cut short")};
inline constexpr FindingKind unreadableHistoryKind{
    "history.unreadable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) of checkpoints cannot be read"),
    Bearing::Gap};
inline constexpr FindingKind refusedRepositoryKind{
    "history.git-unreadable", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n git repository(s) cannot be read"),
    Bearing::Remark};

/// A wiped index or an emptied page is still a valid one, so only the last checkpoint can show the loss. Pages that
/// have none are set beside git's HEAD. The subject of each finding is its version.
void checkAgainstCheckpoint(Inspection& inspection, const RepairLog& history, Progress& progress);

} // namespace bindery
