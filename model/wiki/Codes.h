#pragma once

#include "model/inspection/Finding.h"

#include <array>

/// Every kind of finding that the wiki reader reports. The codes are a stable interface.
namespace bindery::wiki::kinds {

// clang-format off
inline constexpr FindingKind unparseable{"wiki.page.unparseable", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) do not parse")};
inline constexpr FindingKind unmeasured{"wiki.page.unmeasured", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) could not be checked")};
inline constexpr FindingKind hiddenFrontmatter{"wiki.page.hidden-frontmatter", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have frontmatter that is not read")};
inline constexpr FindingKind noType{"wiki.page.no-type", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have no type")};
inline constexpr FindingKind conflictMarkers{"wiki.page.conflict-markers", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) hold conflict markers")};
inline constexpr FindingKind secondFrontmatter{"wiki.page.second-frontmatter", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have a second frontmatter block")};
inline constexpr FindingKind nameEncoding{"wiki.page.name-encoding", QT_TRANSLATE_N_NOOP("bindery", "%n file name(s) are not UTF-8")};
inline constexpr FindingKind field{"wiki.page.field", QT_TRANSLATE_N_NOOP("bindery", "%n field(s) are unusual, though readable")};
inline constexpr FindingKind bareDate{"wiki.page.bare-date", QT_TRANSLATE_N_NOOP("bindery", "%n date(s) lack a time and offset")};
inline constexpr FindingKind sharedId{"wiki.page.shared-id", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) share an id with another")};
inline constexpr FindingKind idMismatch{"wiki.page.id-mismatch", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have an id that is not their path")};
inline constexpr FindingKind caseClash{"wiki.page.case-clash", QT_TRANSLATE_N_NOOP("bindery", "%n path(s) are the same as another but for letter case")};
inline constexpr FindingKind versionSkew{"wiki.page.version-skew", QT_TRANSLATE_N_NOOP("bindery", "pk 1.8 cannot read %n page(s)")};
inline constexpr FindingKind noDescription{"wiki.page.no-description", QT_TRANSLATE_N_NOOP("bindery", "%n page(s) have no description")};
inline constexpr FindingKind unlinked{"wiki.page.unlinked", QT_TRANSLATE_N_NOOP("bindery", "No page links to %n page(s)")};
inline constexpr FindingKind brokenLink{"wiki.link.broken", QT_TRANSLATE_N_NOOP("bindery", "%n link(s) lead nowhere")};
inline constexpr FindingKind unreadable{"wiki.path.unreadable", QT_TRANSLATE_N_NOOP("bindery", "%n file(s) or folder(s) could not be read")};
inline constexpr FindingKind linkedFolder{"wiki.path.linked-folder", QT_TRANSLATE_N_NOOP("bindery", "%n symbolic link(s) were not followed")};
inline constexpr FindingKind cancelled{"wiki.scan.cancelled", QT_TRANSLATE_N_NOOP("bindery", "%n scan(s) stopped early")};
inline constexpr FindingKind indexMissing{"wiki.index.missing", QT_TRANSLATE_N_NOOP("bindery", "%n index file(s) are missing, empty or cut")};
inline constexpr FindingKind unlisted{"wiki.index.unlisted", QT_TRANSLATE_N_NOOP("bindery", "The index leaves out %n page(s)")};
inline constexpr FindingKind deadLine{"wiki.index.dead", QT_TRANSLATE_N_NOOP("bindery", "The index lists %n page(s) that do not exist")};
inline constexpr FindingKind repeatedLine{"wiki.index.repeated", QT_TRANSLATE_N_NOOP("bindery", "The index has %n repeated line(s)")};
inline constexpr FindingKind outdatedLine{"wiki.index.outdated", QT_TRANSLATE_N_NOOP("bindery", "The index has %n outdated line(s)")};
inline constexpr FindingKind misordered{"wiki.index.misordered", QT_TRANSLATE_N_NOOP("bindery", "%n index file(s) are not laid out as pk writes")};
inline constexpr FindingKind handWritten{"wiki.index.hand-written", QT_TRANSLATE_N_NOOP("bindery", "The index has %n line(s) that pk did not write")};
inline constexpr FindingKind otherRoot{"wiki.index.other-root", QT_TRANSLATE_N_NOOP("bindery", "%n index file(s) are part of another bundle")};
inline constexpr FindingKind logDamage{"wiki.log.damaged", QT_TRANSLATE_N_NOOP("bindery", "The log has %n damaged line(s)")};
inline constexpr FindingKind leftover{"wiki.temp.leftover", QT_TRANSLATE_N_NOOP("bindery", "%n temporary file(s) were left behind")};
inline constexpr FindingKind lockProblem{"wiki.lock.unusable", QT_TRANSLATE_N_NOOP("bindery", "%n lock file(s) cannot be used")};
inline constexpr FindingKind badPointer{"wiki.snapshot.pointer", QT_TRANSLATE_N_NOOP("bindery", "%n prompt snapshot(s) cannot be loaded")};
inline constexpr FindingKind tornSnapshot{"wiki.snapshot.torn", QT_TRANSLATE_N_NOOP("bindery", "%n snapshot file(s) are damaged")};
inline constexpr FindingKind staleSnapshot{"wiki.snapshot.stale", QT_TRANSLATE_N_NOOP("bindery", "Agents do not see the current state of %n page(s)")};
inline constexpr FindingKind orphanSnapshot{"wiki.snapshot.orphan", QT_TRANSLATE_N_NOOP("bindery", "%n old snapshot(s) are no longer used")};
// clang-format on

inline constexpr std::array all{
    &unparseable,  &unmeasured,    &hiddenFrontmatter, &noType,         &conflictMarkers, &secondFrontmatter,
    &nameEncoding, &field,         &bareDate,          &sharedId,       &idMismatch,      &caseClash,
    &versionSkew,  &noDescription, &unlinked,          &brokenLink,     &unreadable,      &linkedFolder,
    &cancelled,    &indexMissing,  &unlisted,          &deadLine,       &repeatedLine,    &outdatedLine,
    &misordered,   &handWritten,   &otherRoot,         &logDamage,      &leftover,        &lockProblem,
    &badPointer,   &tornSnapshot,  &staleSnapshot,     &orphanSnapshot,
};

} // namespace bindery::wiki::kinds
