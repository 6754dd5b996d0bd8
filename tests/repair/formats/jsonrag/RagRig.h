#pragma once

#include "tests/repair/Repairs.h"
#include "tests/support/RagStores.h"
#include "tests/support/RagWriter.h"

namespace bindery::test {

/// A valid store with one document for each letter.
inline std::string ragStore(std::string_view ids)
{
    std::vector<std::string> documents;
    std::vector<std::string> chunks;
    for (const char id : ids) {
        documents.push_back(rag::document({id}));
        chunks.push_back(rag::chunk({id}, 0));
    }
    return rag::storeOf(documents, chunks);
}

/// A JSON store of the documents a and b, whose one safe repair is to strip a byte-order mark.
struct RagRig : Rig {
    RagRig()
    {
        sandbox.write(rag::storePath, damaged);
        watch({});
    }

    Outcome repair(const RepairRequest& request = {}) { return Rig::repair(store, request); }
    Outcome undo(const UndoRequest& request = {}) { return Rig::undo(store, request); }
    Outcome purge() { return Executor(store, environment()).purge(); }
    Examination examine() { return Rig::examine(store); }
    RepairLog history() { return readHistory(fileSystem, store); }
    cli::Reply run(std::vector<std::string> words)
    {
        words.insert(words.begin() + 1, sandbox.path(rag::storePath));
        words.emplace_back("--json");
        return cli::runCommand(words, environment());
    }

    std::string live() const { return sandbox.read(rag::storePath); }
    bool hasLock() const { return sandbox.exists(rag::lockPath) || sandbox.exists(rag::recoveryPath); }
    QDateTime longAgo() const { return clock.now().addSecs(-3600); }
    RagWriter writer() const
    {
        return {sandbox.path(rag::storePath), [this] { return clock.now().toMSecsSinceEpoch(); }};
    }
    /// Replaces the store as a release without the lock does.
    void writeIgnoringTheLock(const std::string& bytes) const
    {
        sandbox.write("next", bytes);
        std::filesystem::rename(sandbox.path("next"), sandbox.path(rag::storePath));
    }

    /// Calls `action` before each file-system call. No power is cut here, so syncs are left out.
    void watch(const std::function<void(const Request&)>& action)
    {
        fileSystem.hook = [action](Request& request, const SystemCall& systemCall) {
            if (action)
                action(request);
            return request.call == Call::Sync ? 0 : systemCall();
        };
    }
    /// Runs `action` just before the call with this number, and says so in `struck`.
    void at(int target, const std::function<void()>& action)
    {
        watch([this, target, action, calls = 0](const Request& request) mutable {
            if (calls++ != target)
                return;
            struck = "call " + QByteArray::number(target) + " on " + std::string(request.path).c_str() + ": ";
            action();
        });
    }
    /// Runs `action` once, just before the first such call on a path with this ending.
    void before(Call call, const std::string& pathEnd, std::function<void()> action)
    {
        watch([=](const Request& request) mutable {
            if (action && request.call == call && request.path.ends_with(pathEnd))
                std::exchange(action, {})();
        });
    }

    Sandbox sandbox;
    Store store = rag::storeIn(sandbox);
    std::string sound = ragStore("ab");
    std::string damaged = bom + sound;
    QByteArray struck;
};

} // namespace bindery::test
