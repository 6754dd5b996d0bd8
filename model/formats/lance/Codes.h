#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the reader of Lance tables reports. The codes are a stable interface.
namespace bindery::lance::kinds {

// clang-format off
inline constexpr FindingKind leftovers{"lance.file.orphan", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) belong to no version")};
inline constexpr FindingKind oldVersions{"lance.versions.old", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n old version(s) take space"), Bearing::Remark};
inline constexpr FindingKind tornNewest{"lance.manifest.newest-torn", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n table(s) cannot be opened, because their newest manifest is damaged")};
inline constexpr FindingKind tornOld{"lance.manifest.old-torn", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n old manifest(s) are damaged")};
inline constexpr FindingKind lostCommits{"lance.manifest.lost", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n table(s) have lost their newest version")};
inline constexpr FindingKind noManifest{"lance.manifest.none", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n table(s) have lost all their manifests")};
inline constexpr FindingKind bothNamings{"lance.manifest.mixed-names", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n table(s) name their manifests in two ways")};
inline constexpr FindingKind unfinished{"lance.table.unfinished", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n table(s) were never fully created")};
inline constexpr FindingKind lostData{"lance.data.lost", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n data file(s) are missing or damaged")};
inline constexpr FindingKind lostDeletions{"lance.deletions.lost", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n deletion file(s) are missing or damaged")};
inline constexpr FindingKind lostIndex{"lance.index.lost", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) are missing or damaged")};
inline constexpr FindingKind brokenTag{"lance.tag.broken", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n tag(s) lead to no version")};
inline constexpr FindingKind readOnly{"lance.table.read-only", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n table(s) are only read, and never changed"), Bearing::Remark};
inline constexpr FindingKind unreadColumn{"lance.column.unmeasured", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n column(s) could not be checked"), Bearing::Gap};
inline constexpr FindingKind unmeasured{"lance.table.unmeasured", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n table(s) could not be fully checked"), Bearing::Gap};
// clang-format on

inline constexpr std::array all{&leftovers,  &oldVersions, &tornNewest, &tornOld,      &lostCommits,
                                &noManifest, &bothNamings, &unfinished, &lostData,     &lostDeletions,
                                &lostIndex,  &brokenTag,   &readOnly,   &unreadColumn, &unmeasured};

} // namespace bindery::lance::kinds
