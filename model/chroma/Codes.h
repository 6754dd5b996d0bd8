#pragma once

#include "model/inspection/Finding.h"

#include <array>

/// Every kind of finding that the reader of Chroma stores reports. The codes are a stable interface.
namespace bindery::chroma::kinds {

// clang-format off
inline constexpr FindingKind unknownMigrations{"chroma.migrations.unknown", QT_TRANSLATE_N_NOOP("bindery", "%n store(s) were written by a release that Bindery only reads")};
inline constexpr FindingKind oddSequence{"chroma.sequence.unreadable", QT_TRANSLATE_N_NOOP("bindery", "%n store(s) have sequence numbers that are not integers")};
inline constexpr FindingKind brokenCollection{"chroma.collection.incomplete", QT_TRANSLATE_N_NOOP("bindery", "%n collection(s) lack a segment")};
inline constexpr FindingKind tornFolder{"chroma.folder.torn", QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) are damaged")};
inline constexpr FindingKind missingFolder{"chroma.folder.missing", QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) are missing")};
inline constexpr FindingKind outOfStep{"chroma.folder.out-of-step", QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) disagree with the records")};
inline constexpr FindingKind unmeasuredFolder{"chroma.folder.unmeasured", QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) could not be checked")};
inline constexpr FindingKind orphanFolder{"chroma.folder.orphan", QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) belong to no collection")};
inline constexpr FindingKind deletedSlots{"chroma.folder.deleted-slots", QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) mostly hold deleted vectors")};
inline constexpr FindingKind noVector{"chroma.record.no-vector", QT_TRANSLATE_N_NOOP("bindery", "%n record(s) have lost their vector")};
inline constexpr FindingKind orphanLists{"chroma.metadata.orphan-lists", QT_TRANSLATE_N_NOOP("bindery", "%n list value(s) belong to no record")};
inline constexpr FindingKind backlog{"chroma.queue.backlog", QT_TRANSLATE_N_NOOP("bindery", "%n queue row(s) have been saved and are still kept")};
inline constexpr FindingKind pending{"chroma.queue.pending", QT_TRANSLATE_N_NOOP("bindery", "%n write(s) wait for Chroma to apply them")};
inline constexpr FindingKind watermarkAhead{"chroma.watermark.above-queue", QT_TRANSLATE_N_NOOP("bindery", "%n store(s) silently drop new writes")};
inline constexpr FindingKind searchDrift{"chroma.search.drift", QT_TRANSLATE_N_NOOP("bindery", "%n search index(es) disagree with the documents")};
inline constexpr FindingKind searchMissing{"chroma.search.missing", QT_TRANSLATE_N_NOOP("bindery", "%n search table(s) are missing")};
inline constexpr FindingKind searchMalformed{"chroma.search.malformed", QT_TRANSLATE_N_NOOP("bindery", "%n search index(es) fail their own check")};
inline constexpr FindingKind nulDocument{"chroma.document.nul", QT_TRANSLATE_N_NOOP("bindery", "%n document(s) hold a NUL character")};
// clang-format on

inline constexpr std::array all{
    &unknownMigrations, &oddSequence,    &brokenCollection, &tornFolder,    &missingFolder,   &outOfStep,
    &unmeasuredFolder,  &orphanFolder,   &deletedSlots,     &noVector,      &orphanLists,     &backlog,
    &pending,           &watermarkAhead, &searchDrift,      &searchMissing, &searchMalformed, &nulDocument};

} // namespace bindery::chroma::kinds
