include("${CMAKE_CURRENT_LIST_DIR}/GraftTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GraftPlugin.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GraftTest.cmake")

# An installed game, a moved one and a build folder all have this layout.
if(NOT TARGET Graft::graft)
    get_filename_component(Graft_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    set(Graft_PROGRAM "${Graft_PREFIX}/bin/graft")
    if(EXISTS "${Graft_PROGRAM}.exe")
        string(APPEND Graft_PROGRAM .exe)
    endif()
    add_executable(Graft::graft IMPORTED)
    set_target_properties(Graft::graft PROPERTIES IMPORTED_LOCATION "${Graft_PROGRAM}")

    # Beside the SDK's headers, as in /usr/include, may be this system's, which would hide those of
    # a compiler for another system.
    if(CMAKE_CROSSCOMPILING)
        set(Graft_HEADERS "${CMAKE_BINARY_DIR}/CMakeFiles/graft-include")
        file(COPY "${Graft_PREFIX}/include/graft" DESTINATION "${Graft_HEADERS}")
        set_target_properties(Graft::sdk PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${Graft_HEADERS}")
    endif()
endif()
