bindery_add_tests(packaging_tests ../support/main.cpp CatalogueTest.cpp InstallTest.cpp LayersTest.cpp)
target_link_libraries(packaging_tests PRIVATE bindery_commands)
target_compile_definitions(packaging_tests PRIVATE BINDERY_BUILD_DIR="${PROJECT_BINARY_DIR}"
    BINDERY_APP_ID="${BINDERY_APP_ID}" BINDERY_CMAKE="${CMAKE_COMMAND}" BINDERY_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
add_dependencies(packaging_tests bindery bindery-cli)
