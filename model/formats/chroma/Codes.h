#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the reader of Chroma stores reports. The codes are a stable interface.
namespace bindery::chroma::kinds {

// clang-format off
inline constexpr FindingKind unknownMigrations{"chroma.migrations.unknown", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n store(s) were written by a release that Bindery only reads"), Bearing::Gap};
inline constexpr FindingKind oddSequence{"chroma.sequence.unreadable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store(s) have sequence numbers that are not integers")};
inline constexpr FindingKind brokenCollection{"chroma.collection.incomplete", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n collection(s) lack a segment")};
inline constexpr FindingKind tornFolder{"chroma.folder.torn", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) are damaged")};
inline constexpr FindingKind missingFolder{"chroma.folder.missing", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) are missing")};
inline constexpr FindingKind outOfStep{"chroma.folder.out-of-step", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) disagree with the records")};
inline constexpr FindingKind unmeasuredFolder{"chroma.folder.unmeasured", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) could not be checked"), Bearing::Gap};
inline constexpr FindingKind orphanFolder{"chroma.folder.orphan", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) belong to no collection")};
inline constexpr FindingKind deletedSlots{"chroma.folder.deleted-slots", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n vector folder(s) hold many deleted vectors")};
inline constexpr FindingKind noVector{"chroma.record.no-vector", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) have lost their vector")};
inline constexpr FindingKind orphanLists{"chroma.metadata.orphan-lists", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n list value(s) belong to no record")};
inline constexpr FindingKind abandonedRows{"chroma.collection.leftover", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n row(s) belong to no collection")};
inline constexpr FindingKind deletedText{"chroma.queue.deleted-text", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "The text of %n deleted record(s) is still stored"), Bearing::Remark};
inline constexpr FindingKind backlog{"chroma.queue.backlog", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n queue row(s) have been saved and are still kept")};
inline constexpr FindingKind pending{"chroma.queue.pending", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n write(s) wait for Chroma to apply them"), Bearing::Remark};
inline constexpr FindingKind watermarkAhead{"chroma.watermark.above-queue", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store(s) silently drop new writes")};
inline constexpr FindingKind searchDrift{"chroma.search.drift", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n search index(es) disagree with the documents")};
inline constexpr FindingKind searchMissing{"chroma.search.missing", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n search table(s) are missing")};
inline constexpr FindingKind searchMalformed{"chroma.search.malformed", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n search index(es) fail their own check")};
inline constexpr FindingKind nulDocument{"chroma.document.nul", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n document(s) hold a NUL character"), Bearing::Remark};
inline constexpr FindingKind onlyInSearch{"chroma.search.only-copy", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n text(s) exist only in the search index")};
inline constexpr FindingKind oldDatabase{"chroma.database.replaced", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n database(s) were replaced under a running program")};
// clang-format on

inline constexpr std::array all{
    &unknownMigrations, &oddSequence,    &brokenCollection, &tornFolder,    &missingFolder,   &outOfStep,
    &unmeasuredFolder,  &orphanFolder,   &deletedSlots,     &noVector,      &orphanLists,     &backlog,
    &pending,           &watermarkAhead, &searchDrift,      &searchMissing, &searchMalformed, &nulDocument,
    &onlyInSearch,      &oldDatabase,    &abandonedRows,    &deletedText};

} // namespace bindery::chroma::kinds
