add_library(graft_sdk INTERFACE)
add_library(Graft::sdk ALIAS graft_sdk)
set_target_properties(graft_sdk PROPERTIES EXPORT_NAME sdk)
target_compile_features(graft_sdk INTERFACE cxx_std_20)
target_include_directories(graft_sdk INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:include>")

include(cmake/GraftPlugin.cmake)

# Taken into a plugin's project, it gives what find_package(Graft) would. The game is not built, so
# the tests use the one on the PATH.
if(NOT GRAFT_BUILDS_GAME)
    include(cmake/GraftTest.cmake)
    set(GRAFT_PROGRAM graft CACHE STRING "The game that runs the plugin's tests")
    add_executable(Graft::graft IMPORTED GLOBAL)
    set_target_properties(Graft::graft PROPERTIES IMPORTED_LOCATION "${GRAFT_PROGRAM}")
endif()
