#pragma once

#include "tests/model/Inspecting.h"
#include "tests/repair/formats/agentmemory/MemoryRig.h"
#include "tests/support/OwnData.h"
#include "tests/support/Projects.h"

#include <QDir>

namespace bindery::test {

/// A store that is kept in SQLite, with all that it takes to repair it.
struct DatabaseRig : Rig {
    DatabaseRig() { fileSystem.hook = memory::skipSyncs; }

    Inspection inspect() { return Rig::examine(store).inspection; }
    /// The warnings and errors, each as "code path cause" without the format's name, and without the database's path.
    QString problems()
    {
        QStringList all;
        for (const auto& finding : inspect().findings) {
            const auto path = sandbox.path(databasePath).ends_with('/' + finding.path) ? "" : finding.path;
            if (finding.severity != Severity::Info)
                all << escapedForDisplay(replaced(finding.kind->code, store.format + '.', "") + ' ' + path + ' '
                                         + std::string(finding.cause))
                           .simplified();
        }
        return all.join("; ");
    }
    /// The first finding with this code. The test run aborts if there is none.
    Finding finding(std::string_view code) { return findingsOf(inspect(), code).at(0); }
    Outcome repair(const RepairRequest& request = {}) { return Rig::repair(store, request); }
    Outcome undo(const UndoRequest& request = {}) { return Rig::undo(store, request); }
    /// "@" at the start of a word stands for the sandbox.
    memory::Answer run(const std::string& line)
    {
        std::vector<std::string> words{"--json"};
        for (const auto word : split(line, ' '))
            words.push_back(word.starts_with('@') ? sandbox.path().append(word.substr(1)) : std::string(word));
        const auto reply = cli::runCommand(words, environment());
        return {static_cast<int>(reply.status), reply.json};
    }
    /// Runs `action` once, just before the first such call on a path with this ending.
    void before(Call call, const std::string& pathEnd, std::function<void()> action)
    {
        fileSystem.hook = [=](Request& request, const SystemCall& systemCall) mutable {
            if (action && request.call == call && request.path.ends_with(pathEnd))
                std::exchange(action, nullptr)();
            return memory::skipSyncs(request, systemCall);
        };
    }

    std::string database() const { return sandbox.path(databasePath); }
    void sql(const std::string& script) const { runSql(database(), script); }
    QString query(const std::string& text) const { return test::query(database(), text); }
    QString dump() const { return test::dump(database()); }

    OwnData data;
    Sandbox sandbox;
    Store store;
    std::string databasePath;
};

/// What project::write() makes.
struct ProjectRig : DatabaseRig {
    ProjectRig()
    {
        store = project::write(sandbox);
        databasePath = project::databasePath;
    }

    void writeLock(const std::string& name, const std::string& content) const
    {
        sandbox.write("project/.codegraph/" + name, content);
    }
    /// The names in the index folder.
    QString indexFiles() const
    {
        return QDir(QString::fromStdString(sandbox.path("project/.codegraph"))).entryList(QDir::Files).join(' ');
    }
};

} // namespace bindery::test
