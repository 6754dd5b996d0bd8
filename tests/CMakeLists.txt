find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(bindery_test_support STATIC support/Collections.cpp support/Databases.cpp support/MemoryStores.cpp
    support/Projects.cpp support/RagStores.cpp support/Sandbox.cpp support/Suite.cpp support/WikiScenarios.cpp
    support/Wikis.cpp)
target_link_libraries(bindery_test_support PUBLIC bindery_repair Qt6::Test)
target_compile_definitions(bindery_test_support PUBLIC BINDERY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(BINDERY_SANITIZE MATCHES thread)
    target_sources(bindery_test_support INTERFACE support/UnsharedClone.cpp)
endif()

function(bindery_add_tests name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(${name} PRIVATE bindery_test_support)
    target_precompile_headers(${name} PRIVATE ${BINDERY_COMMON_HEADERS} <QTest>)
    # Optimising the tests themselves would double their build time and save nothing.
    target_compile_options(${name} PRIVATE -O0)
    add_test(NAME ${name} COMMAND ${name})
endfunction()

add_subdirectory(fuzz)
add_subdirectory(model)
add_subdirectory(repair)
add_subdirectory(sweep)
add_subdirectory(gui)
add_subdirectory(packaging)
add_subdirectory(interop)
add_subdirectory(bench)
