file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(bindery_model STATIC ${sources})
target_link_libraries(bindery_model
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE bindery_translations PkgConfig::Yaml PkgConfig::Md4c PkgConfig::Simdjson PkgConfig::Crypto PkgConfig::XxHash PkgConfig::Git2
        PkgConfig::Sqlite PkgConfig::Compression "${ROARING_LIBRARY}")
target_include_directories(bindery_model SYSTEM PRIVATE "${HNSWLIB_INCLUDE_DIR}" "${PROTOZERO_INCLUDE_DIR}")
set_source_files_properties(vectors/Projection.cpp PROPERTIES COMPILE_OPTIONS "-isystem;${EIGEN_INCLUDE_DIR}")
# Only at this level does GCC turn a loop of unknown length into vector instructions.
set_source_files_properties(vectors/Kernels.cpp vectors/Layout.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(bindery_model PRIVATE ${BINDERY_COMMON_HEADERS})
bindery_unite(bindery_model)
