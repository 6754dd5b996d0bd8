#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the reader of CodeGraph indexes reports. The codes are a stable interface.
namespace bindery::codegraph::kinds {

// clang-format off
inline constexpr FindingKind stale{"codegraph.file.stale", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have changed since they were indexed")};
inline constexpr FindingKind unnoticed{"codegraph.file.stale-unnoticed", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have changed in a way that “sync” never notices")};
inline constexpr FindingKind vanished{"codegraph.file.vanished", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n indexed file(s) no longer exist")};
inline constexpr FindingKind unreadable{"codegraph.file.unreadable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n source file(s) cannot be read"), Bearing::Gap};
inline constexpr FindingKind outside{"codegraph.file.outside", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n indexed path(s) lead outside the project"), Bearing::Gap};
inline constexpr FindingKind refused{"codegraph.file.refused", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) were refused, and have no symbols")};
inline constexpr FindingKind troubled{"codegraph.file.errors", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) were indexed with errors")};
inline constexpr FindingKind notIndexed{"codegraph.file.not-indexed", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n source file(s) are not indexed"), Bearing::Gap};
inline constexpr FindingKind symbolsLost{"codegraph.file.symbols-lost", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have lost their symbols since the last checkpoint")};
inline constexpr FindingKind missingTree{"codegraph.tree.missing", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) have no source tree"), Bearing::Gap};
inline constexpr FindingKind unknownSchema{"codegraph.schema.unknown", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) have a schema that Bindery does not know"), Bearing::Gap};
inline constexpr FindingKind unfinished{"codegraph.index.unfinished", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n index run(s) have not finished")};
inline constexpr FindingKind pendingReferences{"codegraph.references.pending", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n reference(s) wait to be resolved")};
inline constexpr FindingKind dangling{"codegraph.rows.dangling", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n row(s) name a symbol that does not exist")};
inline constexpr FindingKind miscounted{"codegraph.rows.miscounted", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have another number of symbols than was recorded"), Bearing::Remark};
inline constexpr FindingKind fileless{"codegraph.rows.without-file", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n symbol row(s) belong to no indexed file")};
inline constexpr FindingKind searchDrift{"codegraph.search.drift", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n search index(es) disagree with the symbols")};
inline constexpr FindingKind missingTriggers{"codegraph.search.triggers", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n search index(es) are not being kept up to date")};
inline constexpr FindingKind staleLock{"codegraph.lock.stale", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n lock file(s) were left by a program that died")};
inline constexpr FindingKind unknownLock{"codegraph.lock.unknown", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n lock file(s) cannot be judged"), Bearing::Gap};
inline constexpr FindingKind missingIndexes{"codegraph.lookup.missing", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n lookup index(es) are missing")};
inline constexpr FindingKind oldDatabase{"codegraph.database.replaced", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n database(s) were replaced under a running program")};
// clang-format on

inline constexpr std::array all{&stale,          &unnoticed,   &vanished,          &unreadable,  &outside,
                                &refused,        &troubled,    &notIndexed,        &symbolsLost, &missingTree,
                                &unknownSchema,  &unfinished,  &pendingReferences, &dangling,    &miscounted,
                                &fileless,       &searchDrift, &missingTriggers,   &staleLock,   &unknownLock,
                                &missingIndexes, &oldDatabase};

} // namespace bindery::codegraph::kinds
