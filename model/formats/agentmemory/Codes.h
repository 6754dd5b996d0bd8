#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the agentmemory reader reports. The codes are a stable interface.
namespace bindery::agentmemory::kinds {

// clang-format off
inline constexpr FindingKind orphan{"agentmemory.generation.orphan", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n index generation(s) are orphaned")};
inline constexpr FindingKind onlyVectors{"agentmemory.generation.only-vectors", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) are only in generations that agentmemory does not load")};
inline constexpr FindingKind newer{"agentmemory.generation.newer", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n generation(s) are newer than the live index")};
inline constexpr FindingKind unclaimed{"agentmemory.generation.unclaimed", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) have shards but no manifest")};
inline constexpr FindingKind heldShard{"agentmemory.generation.odd-shard", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n shard(s) of an orphan are not plain shards")};
inline constexpr FindingKind deletedMemories{"agentmemory.generation.deleted-memories", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "Unused generations still hold %n deleted memory(ies)")};
inline constexpr FindingKind rootUnreadable{"agentmemory.root.unreadable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) of manifests cannot be read")};
inline constexpr FindingKind invalidManifest{"agentmemory.manifest.invalid", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n manifest(s) are invalid")};
inline constexpr FindingKind unknownManifest{"agentmemory.manifest.unknown", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n manifest(s) come from a version that Bindery does not know"), Bearing::Gap};
inline constexpr FindingKind variant{"agentmemory.index.variant", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) have a layout that Bindery does not verify"), Bearing::Gap};
inline constexpr FindingKind broken{"agentmemory.index.broken", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) are broken, and a whole copy exists")};
inline constexpr FindingKind hopeless{"agentmemory.index.hopeless", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) are broken, with no whole copy")};
inline constexpr FindingKind unchecked{"agentmemory.index.unchecked", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) could not be checked"), Bearing::Gap};
inline constexpr FindingKind badBuckets{"agentmemory.index.buckets", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n set(s) of vector buckets are incomplete")};
inline constexpr FindingKind uncountedBuckets{"agentmemory.index.uncounted-buckets", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) are in buckets that agentmemory does not load")};
inline constexpr FindingKind mixedSizes{"agentmemory.index.mixed-sizes", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) hold vectors of several sizes")};
inline constexpr FindingKind staleIds{"agentmemory.index.stale-ids", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n indexed document(s) have no row"), Bearing::Remark};
inline constexpr FindingKind malformedLedger{"agentmemory.ledger.malformed", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n ledger(s) cannot be understood"), Bearing::Gap};
inline constexpr FindingKind dangerousLedger{"agentmemory.ledger.dangerous", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n ledger(s) list data that must not be deleted")};
inline constexpr FindingKind piledLedger{"agentmemory.ledger.piled-up", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n ledger entry(ies) have piled up")};
inline constexpr FindingKind tornTemporary{"agentmemory.temporary.torn", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n half-written file(s) were left behind")};
inline constexpr FindingKind wholeTemporary{"agentmemory.temporary.complete", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n finished write(s) never took effect")};
inline constexpr FindingKind damagedScope{"agentmemory.scope.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) are damaged")};
inline constexpr FindingKind bloatedScope{"agentmemory.scope.bloated", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n kind(s) of side data outweigh the memories")};
inline constexpr FindingKind unmeasuredScope{"agentmemory.scope.unmeasured", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) could not be checked"), Bearing::Gap};
inline constexpr FindingKind duplicateScope{"agentmemory.scope.duplicate", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) claim the same scope as another")};
inline constexpr FindingKind pathLikeScope{"agentmemory.scope.path-like", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n scope name(s) look like a path"), Bearing::Remark};
inline constexpr FindingKind oddScope{"agentmemory.scope.non-canonical", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) were not written by the engine"), Bearing::Remark};
inline constexpr FindingKind stray{"agentmemory.file.ignored", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "The engine ignores %n file(s)")};
inline constexpr FindingKind malformedRow{"agentmemory.row.malformed", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n row(s) are not objects")};
inline constexpr FindingKind unindexed{"agentmemory.row.unindexed", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n row(s) are not in the BM25 index")};
inline constexpr FindingKind noVector{"agentmemory.row.no-vector", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n row(s) have no vector")};
inline constexpr FindingKind noSession{"agentmemory.row.no-session", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n observation(s) belong to no listed session")};
inline constexpr FindingKind cancelled{"agentmemory.scan.cancelled", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n scan(s) stopped early"), Bearing::Gap};
// clang-format on

inline constexpr std::array all{&orphan,          &newer,           &unclaimed,        &heldShard,     &deletedMemories,
                                &rootUnreadable,  &invalidManifest, &unknownManifest,  &variant,       &broken,
                                &hopeless,        &unchecked,       &badBuckets,       &mixedSizes,    &staleIds,
                                &malformedLedger, &dangerousLedger, &piledLedger,      &tornTemporary, &wholeTemporary,
                                &damagedScope,    &unmeasuredScope, &duplicateScope,   &pathLikeScope, &oddScope,
                                &stray,           &malformedRow,    &unindexed,        &noVector,      &noSession,
                                &cancelled,       &onlyVectors,     &uncountedBuckets, &bloatedScope};

} // namespace bindery::agentmemory::kinds
