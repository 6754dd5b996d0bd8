bindery_add_tests(repair_tests
    ../support/main.cpp
    ChromaReaderTest.cpp
    ChromaRepairTest.cpp
    CodeGraphReaderTest.cpp
    CodeGraphRepairTest.cpp
    CodeIndexTest.cpp
    CommandLineTest.cpp
    ConfinedTest.cpp
    DiscoveryTest.cpp
    FaultTest.cpp
    JournalTest.cpp
    LockTest.cpp
    MemoryChoiceTest.cpp
    MemoryInterruptionTest.cpp
    MemoryReclaimTest.cpp
    MemoryRig.cpp
    PromiseTest.cpp
    RagLeaseTest.cpp
    RagRecoveryTest.cpp
    Repairs.cpp
    RestoreTest.cpp
    SampleTest.cpp
    VersionsTest.cpp
    WikiRepairTest.cpp
)
target_link_libraries(repair_tests PRIVATE bindery_commands PkgConfig::Git2)
target_compile_definitions(repair_tests PRIVATE BINDERY_CLI="$<TARGET_FILE:bindery-cli>")
string(COMPARE NOTEQUAL "${BINDERY_SANITIZE}" "" isSanitized)
set_source_files_properties(ConfinedTest.cpp PROPERTIES COMPILE_DEFINITIONS BINDERY_IS_SANITIZED=${isSanitized})
add_dependencies(repair_tests bindery-cli)
