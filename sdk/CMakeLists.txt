add_library(graft_sdk INTERFACE)
add_library(Graft::sdk ALIAS graft_sdk)
set_target_properties(graft_sdk PROPERTIES EXPORT_NAME sdk)
target_compile_features(graft_sdk INTERFACE cxx_std_20)
target_include_directories(graft_sdk INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:include>")

include(cmake/GraftPlugin.cmake)
