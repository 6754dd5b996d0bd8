file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/HighlightTest.cpp$")
bindery_add_tests(gui_tests ${sources})
target_link_libraries(gui_tests PRIVATE bindery_gui)
target_precompile_headers(gui_tests PRIVATE ${BINDERY_WIDGET_HEADERS})

# It links nothing else of Bindery, so that a second system can test its back end in seconds.
add_executable(highlight_tests HighlightTest.cpp)
set_target_properties(highlight_tests PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(highlight_tests PRIVATE bindery_highlight Qt6::Test)
add_test(NAME highlight_tests COMMAND highlight_tests)
