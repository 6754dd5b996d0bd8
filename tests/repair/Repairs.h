#pragma once

#include "repair/cli/Commands.h"
#include "tests/support/Suite.h"
#include "tests/support/Wikis.h"

namespace bindery::test {

using Call = FileSystem::Call;
using Request = FileSystem::Request;
using Status = Outcome::Status;
using SystemCall = std::function<long()>;

inline const std::string bom = "\xEF\xBB\xBF";
inline const std::string indexPath = "kb/wiki/index.md";
inline const std::string lockPath = "kb/wiki/.index.lock";
/// Its pid is above the largest that Linux gives out.
inline const std::string leftoverPath = "kb/wiki/.index.md.4200001.1.0.tmp";
inline const std::string firstRecord = "kb/.bindery/wiki/0001";

/// Thrown from a hook, it stops a repair where a kill would.
struct Crash {
};

/// A pk store at "kb" whose safe repair has three steps: mend b.md, rebuild the index, set a leftover aside.
struct DamagedWiki : Rig {
    DamagedWiki();

    Outcome repair(const RepairRequest& request = {}) { return Rig::repair(store, request); }
    Outcome undo(const UndoRequest& request = {}) { return Rig::undo(store, request); }
    Outcome purge() { return Executor(store, environment()).purge(); }
    Examination examine() { return Rig::examine(store); }
    RepairLog history() { return readHistory(fileSystem, store); }
    cli::Reply run(std::vector<std::string> words);

    /// Runs `action` once, just before the first such call on a path with this ending.
    void before(Call call, const std::string& pathEnd, std::function<void()> action);
    /// Leaves a repair interrupted, with the page mended and the index not yet rebuilt.
    bool interruptRepair();

    Sandbox sandbox;
    Store store;
    Sandbox::Contents damaged;
};

/// The contents of a DamagedWiki after its repair, built without repairing anything.
Sandbox::Contents repairedContents();

long failWith(int number);
bool changesDisk(Call call);
/// The code of the first refusal, or "".
std::string refusalOf(const Outcome& outcome);
/// A request for "CODE" or "CODE=OPTION", or for the safe repairs alone if `choice` is empty.
RepairRequest choosing(const std::string& choice);
/// Tells whether someone holds an flock on the file or folder.
bool isLocked(const std::string& path);

} // namespace bindery::test

#define COMPARE_STATUS(outcome, expected)                                                                              \
    do {                                                                                                               \
        const bindery::Outcome& compared = (outcome);                                                                  \
        QVERIFY2(compared.status == (expected), qPrintable(compared.message));                                         \
    } while (false)
