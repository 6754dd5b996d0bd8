#pragma once

#include "model/store/Finding.h"

#include <array>

/// Every kind of finding that the wiki reader reports. The codes are a stable interface.
namespace bindery::wiki::kinds {

// clang-format off
inline constexpr FindingKind unparseable{"wiki.page.unparseable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) do not parse")};
inline constexpr FindingKind unmeasured{"wiki.page.unmeasured", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) could not be checked"), Bearing::Gap};
inline constexpr FindingKind hiddenFrontmatter{"wiki.page.hidden-frontmatter", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have frontmatter that is not read")};
inline constexpr FindingKind noType{"wiki.page.no-type", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have no type")};
inline constexpr FindingKind conflictMarkers{"wiki.page.conflict-markers", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) hold conflict markers")};
inline constexpr FindingKind secondFrontmatter{"wiki.page.second-frontmatter", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have a second frontmatter block")};
inline constexpr FindingKind syncConflict{"wiki.page.sync-conflict", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "A sync tool left %n conflicting copy(s)")};
inline constexpr FindingKind templatePage{"wiki.page.template", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) are templates"), Bearing::Remark};
inline constexpr FindingKind nameEncoding{"wiki.page.name-encoding", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n file name(s) are not UTF-8")};
inline constexpr FindingKind field{"wiki.page.field", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n field(s) are unusual, though readable"), Bearing::Remark};
inline constexpr FindingKind bareDate{"wiki.page.bare-date", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n date(s) lack a time and offset")};
inline constexpr FindingKind sharedId{"wiki.page.shared-id", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) share an id with another")};
inline constexpr FindingKind idMismatch{"wiki.page.id-mismatch", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have an id that is not their path")};
inline constexpr FindingKind caseClash{"wiki.page.case-clash", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n path(s) are the same as another but for letter case")};
inline constexpr FindingKind versionSkew{"wiki.page.version-skew", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "pk 1.8 cannot read %n page(s)")};
inline constexpr FindingKind noDescription{"wiki.page.no-description", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have no description"), Bearing::Remark};
inline constexpr FindingKind unlinked{"wiki.page.unlinked", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have no link that leads to them"), Bearing::Remark};
inline constexpr FindingKind brokenLink{"wiki.link.broken", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n link(s) lead nowhere")};
inline constexpr FindingKind uncheckedAddresses{"wiki.link.unchecked", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n address(es) on the site were not checked"), Bearing::Gap};
inline constexpr FindingKind duplicate{"wiki.page.duplicate", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have the same text as another")};
inline constexpr FindingKind similar{"wiki.page.similar", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have nearly the same text as another"), Bearing::Remark};
inline constexpr FindingKind unusedAttachment{"wiki.attachment.unused", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n attachment(s) are not used")};
inline constexpr FindingKind indexTooLong{"wiki.index.too-long", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "The agent does not load the last %n line(s) of the index")};
inline constexpr FindingKind unreadable{"wiki.path.unreadable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n file(s) or folder(s) could not be read"), Bearing::Gap};
inline constexpr FindingKind linkedFolder{"wiki.path.linked-folder", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n symbolic link(s) were not followed"), Bearing::Gap};
inline constexpr FindingKind cancelled{"wiki.scan.cancelled", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n scan(s) stopped early"), Bearing::Gap};
inline constexpr FindingKind indexMissing{"wiki.index.missing", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n index file(s) are missing, empty or cut")};
inline constexpr FindingKind unlisted{"wiki.index.unlisted", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "The index leaves out %n page(s)")};
inline constexpr FindingKind deadLine{"wiki.index.dead", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "The index lists %n page(s) that do not exist")};
inline constexpr FindingKind repeatedLine{"wiki.index.repeated", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "The index has %n repeated line(s)")};
inline constexpr FindingKind outdatedLine{"wiki.index.outdated", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "The index has %n outdated line(s)")};
inline constexpr FindingKind misordered{"wiki.index.misordered", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n index file(s) are not laid out as pk writes")};
inline constexpr FindingKind handWritten{"wiki.index.hand-written", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "The index has %n line(s) that pk did not write")};
inline constexpr FindingKind otherRoot{"wiki.index.other-root", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n index file(s) are part of another bundle"), Bearing::Gap};
inline constexpr FindingKind logDamage{"wiki.log.damaged", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "The log has %n damaged line(s)")};
inline constexpr FindingKind leftover{"wiki.temp.leftover", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n temporary file(s) were left behind")};
inline constexpr FindingKind lockProblem{"wiki.lock.unusable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n lock file(s) cannot be used")};
inline constexpr FindingKind badPointer{"wiki.snapshot.pointer", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n prompt snapshot(s) cannot be loaded")};
inline constexpr FindingKind tornSnapshot{"wiki.snapshot.torn", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n snapshot file(s) are damaged")};
inline constexpr FindingKind staleSnapshot{"wiki.snapshot.stale", Category::Stale, QT_TRANSLATE_N_NOOP("bindery", "Agents do not see the current state of %n page(s)")};
inline constexpr FindingKind orphanSnapshot{"wiki.snapshot.orphan", Category::Leftover, QT_TRANSLATE_N_NOOP("bindery", "%n old snapshot(s) are no longer used")};
// clang-format on

inline constexpr std::array all{
    &unparseable,        &unmeasured,    &hiddenFrontmatter, &noType,           &conflictMarkers, &secondFrontmatter,
    &nameEncoding,       &field,         &bareDate,          &sharedId,         &idMismatch,      &caseClash,
    &versionSkew,        &noDescription, &unlinked,          &brokenLink,       &unreadable,      &linkedFolder,
    &cancelled,          &indexMissing,  &unlisted,          &deadLine,         &repeatedLine,    &outdatedLine,
    &misordered,         &handWritten,   &otherRoot,         &logDamage,        &leftover,        &lockProblem,
    &badPointer,         &tornSnapshot,  &staleSnapshot,     &orphanSnapshot,   &syncConflict,    &templatePage,
    &uncheckedAddresses, &duplicate,     &similar,           &unusedAttachment, &indexTooLong,
};

} // namespace bindery::wiki::kinds
