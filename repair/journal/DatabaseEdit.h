#pragma once

#include "model/codecs/sqlite/Database.h"
#include "repair/plan/Plan.h"

namespace bindery {

/// What an EditDatabase step does to an open database. A repair runs it on the store and a preview on a copy, so the
/// figures of the two agree.
struct DatabaseEdit {
    /// Stores the UndoRows that `produce` gives it. It is called only for a step that keeps any.
    std::function<Result<>(const Producer& produce)> keep;
    /// It may still stop the commit. The step's `after` is set by then, if it has rows to undo.
    std::function<Result<>()> beforeCommit;

    /// Sets the step's `after`, `growth` and, if it keeps rows, `keptBytes`. False, with nothing done, if the step has
    /// a `before` and the rows are other ones. `path` names the database in errors.
    Result<bool> run(Database& database, const std::string& path, Step& step) const;
};

/// The fingerprint that a step's `before` and `after` are compared with.
ContentHash fingerprintFor(const Step& step, Database& database);

/// Runs `work` as one transaction, which is committed if that succeeds and otherwise rolled back.
Result<> inTransaction(Database& database, const std::string& path, const std::function<Result<>()>& work);

} // namespace bindery
