#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the reader of JSON stores reports. The codes are a stable interface.
namespace bindery::jsonrag::kinds {

// clang-format off
inline constexpr FindingKind blank{"json-rag.file.blank", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) are empty or zeroed")};
inline constexpr FindingKind cut{"json-rag.file.cut", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) break off")};
inline constexpr FindingKind unclosed{"json-rag.file.unclosed", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) lack the last brace")};
inline constexpr FindingKind garbled{"json-rag.file.garbled", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) are damaged in the middle")};
inline constexpr FindingKind trailing{"json-rag.file.trailing", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) go on after the end of the store")};
inline constexpr FindingKind encoding{"json-rag.file.encoding", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n place(s) are not UTF-8")};
inline constexpr FindingKind byteOrderMark{"json-rag.file.bom", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) start with a byte-order mark")};
inline constexpr FindingKind notAStore{"json-rag.file.shape", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) lack the lists of documents and chunks")};
inline constexpr FindingKind tooLarge{"json-rag.file.too-large", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n limit(s) of the store are exceeded")};
inline constexpr FindingKind nearLimit{"json-rag.file.near-limit", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) are close to the size limit"), Bearing::Remark};
inline constexpr FindingKind absent{"json-rag.file.absent", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) are missing")};
inline constexpr FindingKind legacy{"json-rag.file.legacy", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n store file(s) have the legacy shape"), Bearing::Remark};
inline constexpr FindingKind repeatedMember{"json-rag.member.duplicate", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n member(s) hide another of the same name")};
inline constexpr FindingKind shadow{"json-rag.member.legacy-shadow", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n list(s) of documents are hidden by a legacy list")};
inline constexpr FindingKind unknownMember{"json-rag.member.unknown", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "The next save drops %n unknown member(s)"), Bearing::Remark};
inline constexpr FindingKind tooDeep{"json-rag.member.too-deep", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n value(s) may be nested too deep to be saved")};
inline constexpr FindingKind unusable{"json-rag.record.unusable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) lack an id or a text")};
inline constexpr FindingKind identicalTwin{"json-rag.record.identical", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) are exact copies of another")};
inline constexpr FindingKind repeatedId{"json-rag.record.duplicate-id", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) share an id with another")};
inline constexpr FindingKind badMetadata{"json-rag.document.metadata", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n field(s) of documents have the wrong type")};
inline constexpr FindingKind nullUrl{"json-rag.document.null-url", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n document(s) have a URL of null")};
inline constexpr FindingKind chunkless{"json-rag.document.chunkless", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n document(s) have no text")};
inline constexpr FindingKind outdated{"json-rag.document.outdated", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n source file(s) have changed since indexing")};
inline constexpr FindingKind badIndex{"json-rag.chunk.index", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n chunk(s) have a bad or repeated index")};
inline constexpr FindingKind orphan{"json-rag.chunk.orphan", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n chunk(s) belong to no document")};
inline constexpr FindingKind badEmbedding{"json-rag.embedding.invalid", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n embedding(s) are invalid")};
inline constexpr FindingKind mixedDimensions{"json-rag.embedding.mixed-dimensions", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n chunk(s) have an embedding of another size than the rest")};
inline constexpr FindingKind zeroVector{"json-rag.embedding.zero", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n embedding(s) are all zeros")};
inline constexpr FindingKind staleLock{"json-rag.lock.stale", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n lock(s) were left by a program that died")};
inline constexpr FindingKind wedgedLock{"json-rag.lock.wedged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n lock(s) are wedged, which blocks the store for good")};
inline constexpr FindingKind unknownLock{"json-rag.lock.unknown", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n lock(s) cannot be examined"), Bearing::Gap};
inline constexpr FindingKind wholeTemporary{"json-rag.temporary.complete", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "%n finished update(s) were never published")};
inline constexpr FindingKind tornTemporary{"json-rag.temporary.torn", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n half-written file(s) were left behind")};
inline constexpr FindingKind oddTemporary{"json-rag.temporary.unusable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n temporary file(s) cannot be read")};
inline constexpr FindingKind backup{"json-rag.backup.available", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n backup(s) could replace the store")};
inline constexpr FindingKind unwritable{"json-rag.folder.unwritable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n store(s) lie in a folder that cannot be written to")};
// clang-format on

inline constexpr std::array all{
    &blank,         &cut,        &unclosed,    &garbled,        &trailing,      &encoding,        &byteOrderMark,
    &notAStore,     &tooLarge,   &nearLimit,   &absent,         &legacy,        &repeatedMember,  &shadow,
    &unknownMember, &tooDeep,    &unusable,    &identicalTwin,  &repeatedId,    &badMetadata,     &nullUrl,
    &chunkless,     &outdated,   &badIndex,    &orphan,         &badEmbedding,  &mixedDimensions, &zeroVector,
    &staleLock,     &wedgedLock, &unknownLock, &wholeTemporary, &tornTemporary, &oddTemporary,    &backup,
    &unwritable};

} // namespace bindery::jsonrag::kinds
