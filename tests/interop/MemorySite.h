#pragma once

#include "tests/support/MemoryStores.h"

#include <QJsonObject>

namespace bindery::test::memory {

struct Run {
    QString script;
    /// A key of the root scope that the worker fails to read.
    QString failingKey;
    bool hasProvider = true;
};

/// A store that the real worker writes, through the stand-in for its engine.
struct Site : Rig {
    Site();

    /// Starts the worker, runs the script and stops the worker. Returns the stand-in's report.
    QJsonObject work(const Run& run) const;
    /// Lets the worker run, and then puts back the shards that it deleted, as if it had been killed before that.
    void leak(const QString& script) const;
    /// A choice is "CODE" or "CODE=OPTION". Without one, it makes the safe repairs. It accepts losses, except when
    /// bringing vectors back.
    Outcome repair(const QString& choice = {});
    /// The codes of the warnings and errors, sorted and without their prefix.
    QString alarms();
    /// The scope of the first shard that this manifest names.
    std::string liveScope(const char* manifestKey) const;
    /// Takes this many bytes off the end of a file.
    void cut(const std::string& path, std::size_t bytes) const;

    Sandbox sandbox;
    Store store = storeIn(sandbox);
};

} // namespace bindery::test::memory
