set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
graft_add_plugin(careless VERSION 1.0.0 SOURCES careless.cpp)
target_include_directories(careless PRIVATE ../support/plugins)

graft_test(tools
    SOURCES archive_test.cpp check_test.cpp solve_test.cpp tiled_project_test.cpp
    POSIX_SOURCES posix/pack_test.cpp posix/run_tool_test.cpp
    WIN32_SOURCES win32/authoring_test.cpp
    LIBRARIES graft_test_game graft_test_rig graft_tools PkgConfig::LibZip)
add_dependencies(test_tools careless)

if(WIN32)
    graft_test_program(stand_in_cmake win32/stand_in_cmake.cpp)
    add_dependencies(test_tools stand_in_cmake)
else()
    add_subdirectory(authoring)
endif()
