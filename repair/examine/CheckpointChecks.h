#pragma once

#include "model/io/Progress.h"
#include "model/store/Inspection.h"

namespace bindery {

inline constexpr FindingKind vanishedKind{
    "history.vanished", Category::Damage,
    QT_TRANSLATE_N_NOOP("bindery", "%n item(s) have vanished since the last checkpoint")};
inline constexpr FindingKind cutShortKind{
    "history.cut-short", Category::Damage,
    QT_TRANSLATE_N_NOOP("bindery", "%n page(s) are empty or cut short since the last checkpoint")};
inline constexpr FindingKind unreadableHistoryKind{
    "history.unreadable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) of checkpoints cannot be read"),
    Bearing::Gap};

/// A wiped index or an emptied page is still a valid one, so only a checkpoint can show the loss. The subject of each
/// finding is its version.
void checkAgainstCheckpoint(Inspection& inspection, Progress& progress);

} // namespace bindery
