#pragma once

#include "tests/repair/Repairs.h"
#include "tests/support/MemoryStores.h"

#include <QJsonArray>

namespace bindery::test::memory {

inline const std::string oldWords = generationId(1, 'a');
inline const std::string oldVectors = generationId(1, 'b');
inline const std::string liveWords = generationId(5, 'a');
inline const std::string liveVectors = generationId(5, 'b');
inline const std::string newWords = generationId(9, 'a');
inline const std::string rootPath = pathOf(rootScope);

/// The JSON of a command, with its exit status.
struct Answer {
    QJsonValue operator[](const char* member) const { return json[member]; }
    /// The strings of a list, or one member of each of its objects, separated by spaces.
    QString list(const char* name, const char* member = nullptr) const;

    int status = 0;
    QJsonObject json;
};

/// An agentmemory store with all that it takes to repair it.
struct MemoryRig : Rig {
    /// A copy of a fixture. Without a name it is a built store of mem_a and obs_b, in which each index has a live
    /// generation of those two and an orphan of mem_a and the deleted mem_gone.
    explicit MemoryRig(const std::string& fixture = {});

    /// These three first make every file old, unless `keepsTimes` is set. The store's path is added to `line`.
    Answer run(const std::string& line);
    Outcome repair(const RepairRequest& request = {});
    Outcome undo(const UndoRequest& request = {});
    /// The codes of the warnings and errors, sorted and without their prefix.
    QString alarms();
    /// The first finding with this code, which lacks its prefix, or one whose count is 0.
    Finding finding(const std::string& code);
    /// -1 for a figure that is absent or was not measured.
    int statistic(std::string_view id);
    RepairLog history() { return readHistory(fileSystem, store); }
    Sandbox::Contents contents() const { return sandbox.storeContents(); }

    /// Writes `words` and `vectors` as the manifests, where they are not empty, and then these members.
    void writeRoot(const std::string& more = {}) const;
    void writeNewer() const;
    void removeShard(const std::string& index, const std::string& generation, std::size_t number) const;
    void cut(const std::string& path, std::size_t size) const;
    void setAge(const std::string& path, int seconds) const;
    void setAges(int seconds) const;
    /// The number of files whose name holds this text.
    int countFiles(const std::string& part) const;
    std::string payloadOf(std::string_view scope) const { return memory::payloadOf(sandbox, scope); }
    QString loaded(const std::string& index) const { return memory::loaded(sandbox, index); }

    Sandbox sandbox;
    Store store;
    std::string words;
    std::string vectors;
    bool keepsTimes = false;
};

/// Changes a store before a test.
using Setup = std::function<void(MemoryRig&)>;

/// A ledger with one entry, for the old BM25 generation, that lists `data` in these scopes.
std::string ledgerOf(const std::vector<std::string>& scopes);
/// A member of the root scope: a ledger that would delete the memories.
std::string dangerousLedger();
Sandbox::Contents without(Sandbox::Contents contents, const std::vector<std::string>& nameParts);
/// No power is cut here, and real syncs would take most of the run.
long skipSyncs(Request& request, const SystemCall& systemCall);
/// A disk on which only deleting works.
long fullDisk(Request& request, const SystemCall& systemCall);

} // namespace bindery::test::memory

#define COMPARE_EXIT(answer, expected)                                                                                 \
    do {                                                                                                               \
        const bindery::test::memory::Answer& compared = (answer);                                                      \
        QVERIFY2(compared.status == (expected),                                                                        \
                 qPrintable(QString::number(compared.status) + ": " + compared["message"].toString()));                \
    } while (false)
