#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the reader of code-index databases reports. The codes are a stable interface.
namespace bindery::codeindex::kinds {

// clang-format off
inline constexpr FindingKind partlyKnown{"code-index.layout.partly-known", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) can be read only in part"), Bearing::Gap};
inline constexpr FindingKind parseError{"code-index.file.parse-error", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have a parse error")};
inline constexpr FindingKind refused{"code-index.file.refused", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n extraction(s) were refused")};
inline constexpr FindingKind disagreement{"code-index.file.disagreement", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have a parse error and a refusal that disagree"), Bearing::Remark};
inline constexpr FindingKind touched{"code-index.file.time-differs", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) have another time than was indexed")};
inline constexpr FindingKind vanished{"code-index.file.vanished", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n indexed file(s) no longer exist")};
inline constexpr FindingKind unreadable{"code-index.file.unreadable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n source file(s) cannot be looked at"), Bearing::Gap};
inline constexpr FindingKind outside{"code-index.file.outside", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n indexed path(s) lead outside the project"), Bearing::Gap};
inline constexpr FindingKind missingTree{"code-index.tree.missing", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) have no source tree"), Bearing::Gap};
inline constexpr FindingKind failedGeneration{"code-index.generation.failed", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n generation(s) failed")};
inline constexpr FindingKind oldDatabase{"code-index.database.replaced", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n database(s) were replaced under a running program")};
// clang-format on

inline constexpr std::array all{&partlyKnown, &parseError, &refused,     &disagreement,     &touched,    &vanished,
                                &unreadable,  &outside,    &missingTree, &failedGeneration, &oldDatabase};

} // namespace bindery::codeindex::kinds
