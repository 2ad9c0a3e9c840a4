include("${CMAKE_CURRENT_LIST_DIR}/GraftTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GraftPlugin.cmake")
