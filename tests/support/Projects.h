#pragma once

#include "tests/support/Databases.h"

namespace bindery::test::project {

inline const std::string databasePath = "project/.codegraph/codegraph.db";
/// Above the largest pid that Linux gives out.
inline const std::string deadPid = "4200001";
/// The time of every source file as it was indexed, in seconds.
inline constexpr double indexedTime = 1767323045.678901;

/// A project whose index is in WAL mode, as CodeGraph's is. In it, `one` of a.py calls `two` of lib/b.py, and lib/c.py
/// has no symbols.
Store write(const Sandbox& sandbox);
/// Changes lib/b.py and keeps its size and time.
void editUnnoticed(const Sandbox& sandbox);
/// Makes the index what a sync leaves after lib/b.py has turned to garbage.
void garble(const Sandbox& sandbox);

/// As test::copySample(), and puts right what a checkout cannot keep: one time, a huge file and dead pids.
QJsonObject copySample(const Sandbox& sandbox, std::string_view name);

} // namespace bindery::test::project
