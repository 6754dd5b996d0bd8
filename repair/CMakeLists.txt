add_library(bindery_repair STATIC
    Repairers.cpp
    agentmemory/AgentMemoryDemo.cpp
    agentmemory/AgentMemoryRepairer.cpp
    agentmemory/FilePlanner.cpp
    agentmemory/Holdings.cpp
    agentmemory/Intrusion.cpp
    agentmemory/ManifestPlanner.cpp
    agentmemory/Planning.cpp
    agentmemory/ReclaimPlanner.cpp
    agentmemory/RestorePlanner.cpp
    chroma/ChromaDemo.cpp
    chroma/ChromaRepairer.cpp
    chroma/Planner.cpp
    chroma/RestorePlanner.cpp
    codegraph/CodeGraphDemo.cpp
    codegraph/CodeGraphRepairer.cpp
    codegraph/PidLock.cpp
    codegraph/Planner.cpp
    codegraph/RestorePlanner.cpp
    codeindex/CodeIndexRepairer.cpp
    core/DatabaseSteps.cpp
    core/Demo.cpp
    core/Examination.cpp
    core/Executor.cpp
    core/Folder.cpp
    core/History.cpp
    core/Journal.cpp
    core/LockedDatabase.cpp
    core/LossGate.cpp
    core/Outcome.cpp
    core/Plan.cpp
    core/Planning.cpp
    core/Quarantine.cpp
    core/Record.cpp
    core/Restoration.cpp
    core/Reversal.cpp
    core/StorageMap.cpp
    core/StoreLock.cpp
    core/Summary.cpp
    core/Transaction.cpp
    core/UndoChecks.cpp
    core/Versions.cpp
    jsonrag/Edits.cpp
    jsonrag/FileMends.cpp
    jsonrag/Holdings.cpp
    jsonrag/JsonRagRepairer.cpp
    jsonrag/Lease.cpp
    jsonrag/LockPlanner.cpp
    jsonrag/Planning.cpp
    jsonrag/RecordMends.cpp
    jsonrag/Recovery.cpp
    jsonrag/RemovalMends.cpp
    jsonrag/RestorePlanner.cpp
    jsonrag/SparePlanner.cpp
    jsonrag/StoreFilePlanner.cpp
    wiki/Holdings.cpp
    wiki/ListIndexEditor.cpp
    wiki/ListIndexPlanner.cpp
    wiki/PageEdits.cpp
    wiki/PagePlanner.cpp
    wiki/PkIndexPlanner.cpp
    wiki/Planning.cpp
    wiki/RestorePlanner.cpp
    wiki/SnapshotPlanner.cpp
    wiki/TemporaryFilePlanner.cpp
    wiki/WikiDemo.cpp
    wiki/WikiRepairer.cpp
)
target_link_libraries(bindery_repair PUBLIC bindery_model PRIVATE PkgConfig::Sqlite)
target_precompile_headers(bindery_repair PRIVATE ${BINDERY_COMMON_HEADERS})

add_library(bindery_commands STATIC cli/Arguments.cpp cli/Commands.cpp cli/DiscoverCommand.cpp cli/JsonReport.cpp
    cli/TextReport.cpp cli/VersionCommands.cpp)
target_link_libraries(bindery_commands PUBLIC bindery_repair)
target_precompile_headers(bindery_commands REUSE_FROM bindery_repair)

add_executable(bindery-cli cli/main.cpp)
target_link_libraries(bindery-cli PRIVATE bindery_commands)
