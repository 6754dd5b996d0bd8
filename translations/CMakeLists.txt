# The catalogues are compiled into every program, so that a build folder needs no installed data.
qt_add_translation(catalogues bindery_de.ts bindery_en.ts bindery_zh_CN.ts OPTIONS -silent -nounfinished)
add_library(bindery_translations STATIC)
target_link_libraries(bindery_translations PRIVATE Qt6::Core)
qt_add_resources(bindery_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
# A resource target has no sources of its own, and CMake wants one.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_sources(bindery_translations PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
