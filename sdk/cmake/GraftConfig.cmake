include("${CMAKE_CURRENT_LIST_DIR}/GraftTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GraftPlugin.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GraftTest.cmake")

# An installed game, a moved one and a build folder all have this layout.
if(NOT TARGET Graft::graft)
    get_filename_component(Graft_PROGRAM "${CMAKE_CURRENT_LIST_DIR}/../../../bin/graft" ABSOLUTE)
    add_executable(Graft::graft IMPORTED)
    set_target_properties(Graft::graft PROPERTIES IMPORTED_LOCATION "${Graft_PROGRAM}")
endif()
