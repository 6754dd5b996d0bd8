include(GNUInstallDirs)

# The project has no public address, so these defaults are reserved names. Whoever publishes packages sets them.
set(BINDERY_HOMEPAGE "https://bindery.example" CACHE STRING "The address that packages give as the project's home")
set(BINDERY_SCREENSHOTS "${BINDERY_HOMEPAGE}/docs/screenshots" CACHE STRING "Where docs/screenshots is served")
set(BINDERY_MAINTAINER "The Bindery authors <bindery@example.org>" CACHE STRING "The maintainer of the packages")
set(BINDERY_RELEASE_DATE 2026-12-29)

find_program(GZIP_PROGRAM gzip REQUIRED)

# Fills in a template and installs it compressed, without the time stamp that would make each build differ.
function(install_compressed template name destination package)
    set(file "${CMAKE_CURRENT_BINARY_DIR}/${package}/${name}")
    configure_file("${template}" "${file}" @ONLY)
    execute_process(COMMAND "${GZIP_PROGRAM}" -9nkf "${file}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${file}.gz" DESTINATION "${destination}" COMPONENT ${package})
endfunction()

foreach(package IN ITEMS bindery bindery-cli)
    set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/${package}")
    install(TARGETS ${package} RUNTIME COMPONENT ${package})
    install_compressed(man/${package}.1.in ${package}.1 "${CMAKE_INSTALL_MANDIR}/man1" ${package})
    install_compressed(debian/changelog.in changelog "${documents}" ${package})
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${documents}" RENAME copyright COMPONENT ${package})
    install(FILES completion/${package} DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
        COMPONENT ${package})
endforeach()
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/bindery-cli/manual"
    COMPONENT bindery-cli FILES_MATCHING PATTERN "*.md" PATTERN screenshots EXCLUDE)

configure_file(desktop/bindery.desktop.in ${BINDERY_APP_ID}.desktop @ONLY)
configure_file(desktop/bindery.metainfo.xml.in ${BINDERY_APP_ID}.metainfo.xml @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${BINDERY_APP_ID}.desktop"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT bindery)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${BINDERY_APP_ID}.metainfo.xml"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo" COMPONENT bindery)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/bindery.svg" RENAME ${BINDERY_APP_ID}.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT bindery)

include(debian/Packages.cmake)
