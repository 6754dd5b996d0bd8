# Not a test: its figures depend on the machine. See docs/performance.md.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bindery_bench ${sources})
set_target_properties(bindery_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(bindery_bench PRIVATE bindery_gui bindery_test_support)
target_compile_definitions(bindery_bench PRIVATE BINDERY_CLI="$<TARGET_FILE:bindery-cli>")
add_dependencies(bindery_bench bindery-cli)
