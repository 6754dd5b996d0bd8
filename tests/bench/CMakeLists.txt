# Not tests: their figures depend on the machine. See docs/performance.md.
add_library(bindery_timing STATIC LargeWiki.cpp Timing.cpp)
target_include_directories(bindery_timing PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(bindery_timing INTERFACE BINDERY_CLI="$<TARGET_FILE:bindery-cli>")
add_dependencies(bindery_timing bindery-cli)

function(bindery_add_bench name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

bindery_add_bench(wiki_bench WikiBench.cpp bindery_timing)
bindery_add_bench(diff_bench DiffBench.cpp bindery_timing bindery_repair)
bindery_add_bench(memory_bench MemoryBench.cpp bindery_timing bindery_test_support)
bindery_add_bench(rag_bench RagBench.cpp bindery_timing bindery_test_support)
bindery_add_bench(freshness_bench FreshnessBench.cpp bindery_timing bindery_test_support)
bindery_add_bench(chroma_bench ChromaBench.cpp bindery_timing bindery_test_support)
bindery_add_bench(window_bench WindowBench.cpp bindery_gui)
