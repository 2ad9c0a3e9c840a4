# What `cpack` makes for Windows: a zip and an installer, each with the game and the SDK.

# Every library is linked statically, so its notice must travel with the game.
if(GRAFT_WINDOWS_LIBRARIES)
    install(DIRECTORY "${GRAFT_WINDOWS_LIBRARIES}/share/notices" DESTINATION share/doc/graft)
endif()

set(CPACK_PACKAGE_FILE_NAME "graft-${PROJECT_VERSION}-windows-x86_64")
set(CPACK_GENERATOR ZIP External)
# Explorer makes a folder for what it extracts.
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT "${CMAKE_CURRENT_LIST_DIR}/installer.cmake")
