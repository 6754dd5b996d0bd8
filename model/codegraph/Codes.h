#pragma once

#include "model/inspection/Finding.h"

#include <array>

/// Every kind of finding that the reader of CodeGraph indexes reports. The codes are a stable interface.
namespace bindery::codegraph::kinds {

// clang-format off
inline constexpr FindingKind stale{"codegraph.file.stale", QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have changed since they were indexed")};
inline constexpr FindingKind unnoticed{"codegraph.file.stale-unnoticed", QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have changed in a way that “sync” never notices")};
inline constexpr FindingKind vanished{"codegraph.file.vanished", QT_TRANSLATE_N_NOOP("bindery", "%n indexed file(s) no longer exist")};
inline constexpr FindingKind unreadable{"codegraph.file.unreadable", QT_TRANSLATE_N_NOOP("bindery", "%n source file(s) cannot be read")};
inline constexpr FindingKind outside{"codegraph.file.outside", QT_TRANSLATE_N_NOOP("bindery", "%n indexed path(s) lead outside the project")};
inline constexpr FindingKind refused{"codegraph.file.refused", QT_TRANSLATE_N_NOOP("bindery", "%n file(s) were refused, and have no symbols")};
inline constexpr FindingKind troubled{"codegraph.file.errors", QT_TRANSLATE_N_NOOP("bindery", "%n file(s) were indexed with errors")};
inline constexpr FindingKind notIndexed{"codegraph.file.not-indexed", QT_TRANSLATE_N_NOOP("bindery", "%n source file(s) are not indexed")};
inline constexpr FindingKind symbolsLost{"codegraph.file.symbols-lost", QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have lost their symbols since the last checkpoint")};
inline constexpr FindingKind missingTree{"codegraph.tree.missing", QT_TRANSLATE_N_NOOP("bindery", "%n index(es) have no source tree")};
inline constexpr FindingKind unknownSchema{"codegraph.schema.unknown", QT_TRANSLATE_N_NOOP("bindery", "%n index(es) have a schema that Bindery only reads")};
inline constexpr FindingKind unfinished{"codegraph.index.unfinished", QT_TRANSLATE_N_NOOP("bindery", "%n index run(s) have not finished")};
inline constexpr FindingKind pendingReferences{"codegraph.references.pending", QT_TRANSLATE_N_NOOP("bindery", "%n reference(s) wait to be resolved")};
inline constexpr FindingKind dangling{"codegraph.rows.dangling", QT_TRANSLATE_N_NOOP("bindery", "%n row(s) name a symbol that does not exist")};
inline constexpr FindingKind miscounted{"codegraph.rows.miscounted", QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have another number of symbols than was recorded")};
inline constexpr FindingKind fileless{"codegraph.rows.without-file", QT_TRANSLATE_N_NOOP("bindery", "%n symbol row(s) belong to no indexed file")};
inline constexpr FindingKind searchDrift{"codegraph.search.drift", QT_TRANSLATE_N_NOOP("bindery", "%n search index(es) disagree with the symbols")};
inline constexpr FindingKind missingTriggers{"codegraph.search.triggers", QT_TRANSLATE_N_NOOP("bindery", "%n search index(es) are not being kept up to date")};
inline constexpr FindingKind staleLock{"codegraph.lock.stale", QT_TRANSLATE_N_NOOP("bindery", "%n lock file(s) were left by a program that died")};
inline constexpr FindingKind unknownLock{"codegraph.lock.unknown", QT_TRANSLATE_N_NOOP("bindery", "%n lock file(s) cannot be judged")};
// clang-format on

inline constexpr std::array all{&stale,         &unnoticed,   &vanished,          &unreadable,  &outside,
                                &refused,       &troubled,    &notIndexed,        &symbolsLost, &missingTree,
                                &unknownSchema, &unfinished,  &pendingReferences, &dangling,    &miscounted,
                                &fileless,      &searchDrift, &missingTriggers,   &staleLock,   &unknownLock};

} // namespace bindery::codegraph::kinds
