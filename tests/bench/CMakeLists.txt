# Not a test: its figures depend on the machine. See docs/performance.md.
add_executable(wiki_bench WikiBench.cpp)
set_target_properties(wiki_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_compile_definitions(wiki_bench PRIVATE BINDERY_CLI="$<TARGET_FILE:bindery-cli>")
add_dependencies(wiki_bench bindery-cli)

add_executable(window_bench WindowBench.cpp)
set_target_properties(window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(window_bench PRIVATE bindery_gui)
