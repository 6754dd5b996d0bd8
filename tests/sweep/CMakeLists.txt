file(GLOB sources CONFIGURE_DEPENDS *.cpp)
bindery_add_tests(sweep_tests ${sources})
# Its own open(), write() and the rest must reach the shared libraries too.
set_target_properties(sweep_tests PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(sweep_tests PRIVATE ${CMAKE_DL_LIBS})
set_source_files_properties(Image.cpp Interception.cpp Recording.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
# .ci/run takes the rest.
set_tests_properties(sweep_tests PROPERTIES ENVIRONMENT BINDERY_SWEEP=quick)
