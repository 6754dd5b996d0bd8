cmake_minimum_required(VERSION 3.25)
project(Bindery VERSION 0.1.0 DESCRIPTION "Inspect and repair knowledge bases and RAG indexes" LANGUAGES CXX)

option(BINDERY_WERROR "Treat compiler warnings as errors" OFF)
option(BINDERY_UNITY "Compile the files of each folder as one, which speeds a first build and slows the next" OFF)
set(BINDERY_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")
# It names the desktop file, the AppStream data and the icon.
set(BINDERY_APP_ID io.bindery.Bindery)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache gives up on every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE_PROGRAM}")
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg LinguistTools)
find_package(KF6SyntaxHighlighting QUIET)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET md4c md4c-html)
pkg_check_modules(Simdjson REQUIRED IMPORTED_TARGET simdjson)
pkg_check_modules(Crypto REQUIRED IMPORTED_TARGET libcrypto)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(Sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.36)
pkg_check_modules(Git2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(Compression REQUIRED IMPORTED_TARGET libzstd liblz4)
find_path(HNSWLIB_INCLUDE_DIR hnswlib/hnswlib.h REQUIRED)
find_path(EIGEN_INCLUDE_DIR Eigen/Core PATH_SUFFIXES eigen3 REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
find_library(ROARING_LIBRARY roaring REQUIRED)

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400 BINDERY_VERSION="${PROJECT_VERSION}")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # What later releases deprecate has no replacement in the oldest Qt that Bindery builds with.
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
# Result structs are filled by designated initialisers that leave out what does not apply.
add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers $<$<BOOL:${BINDERY_WERROR}>:-Werror>)
# Qt asks for position-independent code, in which GCC otherwise inlines no function that another file could call.
add_compile_options(-fno-semantic-interposition)
if(BINDERY_SANITIZE)
    add_compile_options(-fsanitize=${BINDERY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${BINDERY_SANITIZE})
endif()

set(BINDERY_COMMON_HEADERS <QCoreApplication> <QDateTime> <QStringList> <algorithm> <expected> <functional> <map>
    <memory> <optional> <ranges> <set> <span> <string> <unordered_map> <unordered_set> <vector>)
set(BINDERY_WIDGET_HEADERS <QApplication> <QBoxLayout> <QDialog> <QLabel> <QMainWindow> <QPlainTextEdit> <QPushButton>
    <QThreadPool> <QTreeView>)

# So a private name must be unique within its folder. A file with options of its own stays by itself.
function(bindery_unite target)
    if(NOT BINDERY_UNITY)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes each included file for a header, whose classes must not have members of private types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    # Those that were found by a glob, and not a main.cpp or what Qt generates.
    list(FILTER sources INCLUDE REGEX "^/.*/[A-Z][A-Za-z0-9]*[.]cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(translations)
add_subdirectory(model)
add_subdirectory(repair)
add_subdirectory(resources)
add_subdirectory(gui)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
