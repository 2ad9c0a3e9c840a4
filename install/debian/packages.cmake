# What `cpack` makes for Linux: one .tar.gz with everything, and a .deb each for the game and the SDK.

install(FILES "${PROJECT_BINARY_DIR}/share/man/man6/graft.6" DESTINATION share/man/man6)
install(FILES graft.desktop DESTINATION share/applications)
install(FILES graft.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ../assets/ui/icon.png DESTINATION share/icons/hicolor/48x48/apps RENAME graft.png)

# Libraries whose code ends up inside the program, and whose notices must travel with it.
foreach(package IN ITEMS
        libcli11-dev libimgui-dev libstb-dev libtomlplusplus-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL
        DESTINATION share/doc/graft/notices RENAME ${package}.txt)
endforeach()

set(CPACK_PACKAGE_CONTACT "The Graft authors <authors@graft.example>"
    CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_FILE_NAME "graft-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_COMPONENTS_ALL game sdk)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/finish.cmake")

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME graft)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "ca-certificates, fonts-dejavu-core, xdg-utils")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS "graft-sdk, tiled")
set(CPACK_DEBIAN_GAME_DESCRIPTION "2D platformer made of plugins
The hero, the enemies and even the ground are native plugins, which run in a
sandbox. One can be dropped in, rebuilt or crash during play, and the game goes
on from the same tick.")

set(CPACK_DEBIAN_SDK_PACKAGE_NAME graft-sdk)
set(CPACK_DEBIAN_SDK_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_SDK_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_SDK_PACKAGE_DEPENDS "cmake (>= 3.25), g++ (>= 4:12) | clang (>= 1:14), make")
set(CPACK_DEBIAN_SDK_PACKAGE_RECOMMENDS "graft (>= ${PROJECT_VERSION}), ninja-build")
set(CPACK_DEBIAN_SDK_PACKAGE_SUGGESTS "gdb, g++-mingw-w64-x86-64-posix")
set(CPACK_DEBIAN_SDK_DESCRIPTION "headers and CMake functions for Graft plugins
All that is needed to write a plugin for the game Graft in C++20 or C, with the
project that 'graft new' copies. It needs neither SFML nor Boost.")
