# A library of its own, so that each back end can be tested without building the rest.
add_library(bindery_highlight STATIC)
target_link_libraries(bindery_highlight PUBLIC Qt6::Gui)
if(TARGET KF6::SyntaxHighlighting)
    target_sources(bindery_highlight PRIVATE highlight/LinkedHighlighter.cpp)
    target_link_libraries(bindery_highlight PRIVATE KF6::SyntaxHighlighting)
else()
    target_sources(bindery_highlight PRIVATE highlight/ProgramHighlighter.cpp)
endif()

add_library(bindery_gui STATIC
    common/Banner.cpp
    common/CodeView.cpp
    common/Focus.cpp
    common/LatestJob.cpp
    common/Mnemonics.cpp
    common/RowView.cpp
    common/Theme.cpp
    common/Widgets.cpp
    compare/ChangePane.cpp
    compare/CheckpointFlow.cpp
    compare/ComparePage.cpp
    compare/ReportDialog.cpp
    compare/SummaryBar.cpp
    compare/VersionPickers.cpp
    diff/DiffLines.cpp
    diff/DiffPage.cpp
    diff/DiffPainter.cpp
    diff/DiffView.cpp
    history/HistoryPage.cpp
    kept/KeptBar.cpp
    kept/KeptDialog.cpp
    kept/KeptFlow.cpp
    locks/LocksPage.cpp
    overview/OverviewPage.cpp
    pages/DocumentPane.cpp
    pages/ItemsPage.cpp
    pages/PreviewView.cpp
    pages/QuickOpen.cpp
    problems/ProblemsPage.cpp
    repair/RepairDialog.cpp
    repair/RepairFlow.cpp
    repair/StepsDiff.cpp
    search/SearchPage.cpp
    shell/Actions.cpp
    shell/MainWindow.cpp
    shell/RowCommands.cpp
    shell/Session.cpp
    shell/Settings.cpp
    shell/Sidebar.cpp
    shell/StoreView.cpp
    shell/WindowLayout.cpp
    start/FoundStores.cpp
    start/StartPage.cpp
    storage/SizeMap.cpp
    storage/StoragePage.cpp
    storage/StorageRows.cpp
    storage/Timeline.cpp
    tables/TablesPage.cpp
)
set_target_properties(bindery_gui PROPERTIES AUTOMOC ON)
target_link_libraries(bindery_gui PUBLIC bindery_highlight bindery_repair Qt6::Widgets PRIVATE Qt6::Svg)
qt_add_resources(bindery_gui icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${BINDERY_ICONS})
target_precompile_headers(bindery_gui PRIVATE ${BINDERY_COMMON_HEADERS} ${BINDERY_WIDGET_HEADERS})

add_executable(bindery main.cpp)
target_link_libraries(bindery PRIVATE bindery_gui)
target_compile_definitions(bindery PRIVATE BINDERY_APP_ID="${BINDERY_APP_ID}")
