bindery_add_tests(gui_tests
    BrowseTest.cpp
    ChromaWindowTest.cpp
    CodeIndexWindowTest.cpp
    CompareTest.cpp
    Driver.cpp
    HighlightTest.cpp
    RagWindowTest.cpp
    RepairFlowTest.cpp
    SearchPageTest.cpp
    ShellTest.cpp
    StorageTest.cpp
    TablesTest.cpp
    main.cpp
)
target_link_libraries(gui_tests PRIVATE bindery_gui)
target_precompile_headers(gui_tests PRIVATE ${BINDERY_WIDGET_HEADERS})
