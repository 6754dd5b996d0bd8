#pragma once

#include "repair/examine/Space.h"
#include "repair/examine/Versions.h"
#include "repair/execute/UndoForecast.h"
#include "tests/repair/Repairs.h"
#include "tests/support/Shelves.h"

#include <filesystem>

namespace bindery::test {

struct ShelfRig : Rig {
    static Selection everything() { return {.chosen = {{"shelf.outdated", ""}}}; }
    Plan preview() { return makePlan(examine().inspection, history(), everything()); }
    /// Makes every choice, and accepts its loss.
    Outcome repair(RepairRequest request = {})
    {
        request.selection = everything();
        request.acceptLoss = true;
        return Rig::repair(store, request);
    }
    Outcome undo() { return Rig::undo(store); }
    Outcome purge() { return Executor(store, environment()).purge(); }
    Examination examine() { return Rig::examine(store); }
    RepairLog history() { return readHistory(fileSystem, store); }
    UndoForecast undoForecast()
    {
        const auto log = history();
        return forecastUndo(fileSystem, store, log, log.records.at(0), progress);
    }
    Forecast spaceForecast()
    {
        const auto now = examine();
        return forecastOf(now.inspection, now.history, preview(), progress).value();
    }
    /// The size of all files of the store and of its first journal entry.
    std::int64_t bytesOnDisk() const
    {
        std::uintmax_t bytes = 0;
        for (const auto& folder : {store.root, sandbox.path(kept)}) {
            std::error_code absent;
            for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, absent))
                bytes += entry.is_regular_file() ? entry.file_size() : 0;
        }
        return static_cast<std::int64_t>(bytes);
    }
    /// "path=content;" for each file of the version before the first repair.
    std::string filesBeforeRepair()
    {
        const auto now = examine();
        const auto version = openVersion(now.inspection, now.history, "repair:1", progress);
        if (!version)
            return version.error().text().toStdString();
        std::string text;
        for (const auto& entry : (*version)->entries)
            text += entry.key + '=' + (*version)->load(entry).value() + ';';
        return text;
    }
    /// Runs `action` once, just before the first such call on a path with this ending.
    void before(Call call, const std::string& pathEnd, std::function<void()> action)
    {
        fileSystem.hook = [=](Request& request, const SystemCall& systemCall) mutable {
            if (action && request.call == call && request.path.ends_with(pathEnd))
                std::exchange(action, nullptr)();
            return systemCall();
        };
    }

    Sandbox sandbox;
    Store store = shelf::storeIn(sandbox);
    const std::string kept = ".bindery/shelf/0001";
};

} // namespace bindery::test
