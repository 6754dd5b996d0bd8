#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the reader of LlamaIndex's storage folders reports. The codes are a stable interface.
namespace bindery::llamaindex::kinds {

// clang-format off
inline constexpr FindingKind damagedDocstore{"llamaindex.docstore.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) of documents are missing or damaged")};
inline constexpr FindingKind damagedIndexes{"llamaindex.indexes.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n list(s) of indexes are missing or damaged")};
inline constexpr FindingKind damagedVectors{"llamaindex.vectors.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) of vectors are missing or damaged")};
inline constexpr FindingKind damagedGraph{"llamaindex.graph.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n graph file(s) are damaged")};
inline constexpr FindingKind lostNodes{"llamaindex.node.lost", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) have lost their text")};
inline constexpr FindingKind missingVectors{"llamaindex.vector.missing", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n node(s) have no vector")};
inline constexpr FindingKind otherDimensions{"llamaindex.vector.dimensions", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) have other dimensions than the rest")};
inline constexpr FindingKind strayVectors{"llamaindex.vector.stray", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) are in no index")};
inline constexpr FindingKind repeatedIndex{"llamaindex.index.repeated", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) repeat another")};
inline constexpr FindingKind unlistedSources{"llamaindex.source.unlisted", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n node(s) are in no index")};
inline constexpr FindingKind awaitingRefresh{"llamaindex.source.awaiting", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n node(s) wait to be embedded again")};
inline constexpr FindingKind changedSources{"llamaindex.source.changed", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n node(s) come from a file that has changed")};
inline constexpr FindingKind goneSources{"llamaindex.source.gone", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n node(s) come from a file that is gone")};
inline constexpr FindingKind severalIndexes{"llamaindex.index.several", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n index(es) share the folder"), Bearing::Remark};
inline constexpr FindingKind unmeasured{"llamaindex.unmeasured", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n part(s) of the store could not be checked"), Bearing::Gap};
// clang-format on

inline constexpr std::array all{&damagedDocstore, &damagedIndexes,  &damagedVectors, &damagedGraph,   &lostNodes,
                                &missingVectors,  &otherDimensions, &strayVectors,   &repeatedIndex,  &unlistedSources,
                                &awaitingRefresh, &changedSources,  &goneSources,    &severalIndexes, &unmeasured};

} // namespace bindery::llamaindex::kinds
