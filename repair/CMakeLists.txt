file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/repair/cli/[^/]*$")
add_library(bindery_repair STATIC ${sources})
target_link_libraries(bindery_repair PUBLIC bindery_model PRIVATE PkgConfig::Sqlite)
target_precompile_headers(bindery_repair PRIVATE ${BINDERY_COMMON_HEADERS})

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(bindery_commands STATIC ${sources})
target_link_libraries(bindery_commands PUBLIC bindery_repair)
target_precompile_headers(bindery_commands REUSE_FROM bindery_repair)

add_executable(bindery-cli cli/main.cpp)
target_link_libraries(bindery-cli PRIVATE bindery_commands)
