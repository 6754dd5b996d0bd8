#pragma once

#include "model/store/Finding.h"

#include <array>

/// The kinds of finding that are the same for every store of records. The codes are a stable interface.
namespace bindery::records::kinds {

// clang-format off
inline constexpr FindingKind unreadable{"record.unreadable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n part(s) of the store cannot be read")};
inline constexpr FindingKind duplicate{"record.duplicate", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) are surplus copies")};
inline constexpr FindingKind blank{"record.blank", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n text(s) are blank")};
inline constexpr FindingKind zero{"vector.zero", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) are all zeros")};
inline constexpr FindingKind shared{"vector.shared", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n text(s) share their vector with a different text")};
inline constexpr FindingKind oddLength{"vector.odd-length", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) have another length than the rest")};
inline constexpr FindingKind notFinite{"vector.not-finite", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n vector(s) hold NaN or infinity")};
inline constexpr FindingKind unreachable{"vector.unreachable", Category::Damage, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) are cut off from the search graph")};
inline constexpr FindingKind missed{"vector.missed", Category::Quality, QT_TRANSLATE_N_NOOP("bindery", "%n record(s) are not found by their own vector")};
// clang-format on

inline constexpr std::array all{&unreadable, &duplicate, &blank,       &zero,  &shared,
                                &oddLength,  &notFinite, &unreachable, &missed};

} // namespace bindery::records::kinds

/// The ids of the facets that go with them, where other code asks for one.
namespace bindery::records::facets {

inline constexpr std::string_view duplicate = "duplicate";
inline constexpr std::string_view unreachable = "unreachable";
inline constexpr std::string_view missed = "missed";

} // namespace bindery::records::facets
