# One .deb for each program. dpkg-shlibdeps finds the libraries; only what is loaded or run later is named here.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${BINDERY_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "inspect and repair knowledge bases and RAG indexes")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_HOMEPAGE "${BINDERY_HOMEPAGE}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(about "Bindery opens the local stores in which AI agents keep their memory: wikis,
agentmemory, veryfront, CodeGraph, Chroma, LanceDB, LangChain and LlamaIndex.
It shows what does not parse, what wastes space and who holds the lock. Each
repair is shown first, and can be undone.")

set(CPACK_DEBIAN_BINDERY-CLI_PACKAGE_NAME bindery-cli)
set(CPACK_DEBIAN_BINDERY-CLI_DESCRIPTION "${about}\n\nThis package has the command line and the manual. It needs no display.")
set(CPACK_DEBIAN_BINDERY-CLI_PACKAGE_SUGGESTS "qt6-translations-l10n, bash-completion")

set(CPACK_DEBIAN_BINDERY_PACKAGE_NAME bindery)
set(CPACK_DEBIAN_BINDERY_DESCRIPTION "${about}\n\nThis package has the window.")
set(CPACK_DEBIAN_BINDERY_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_BINDERY_PACKAGE_RECOMMENDS "bindery-cli (= ${PROJECT_VERSION}), xdg-utils")
set(CPACK_DEBIAN_BINDERY_PACKAGE_SUGGESTS "qt6-wayland, fonts-noto-cjk")
if(NOT TARGET KF6::SyntaxHighlighting)
    string(APPEND CPACK_DEBIAN_BINDERY_PACKAGE_RECOMMENDS ", libkf5syntaxhighlighting-tools")
endif()

set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(CPack)
