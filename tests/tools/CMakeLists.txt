set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
graft_add_plugin(careless VERSION 1.0.0 SOURCES careless.cpp)
target_include_directories(careless PRIVATE ../mods)

graft_test(tools
    SOURCES archive_test.cpp check_test.cpp pack_test.cpp solve_test.cpp tiled_project_test.cpp
        ../audio/jukebox_test.cpp ../audio/mixer_test.cpp ../audio/synthesis_test.cpp
    LIBRARIES graft_tools graft_audio PkgConfig::SndFile graft_test_game graft_test_rig PkgConfig::LibZip)
add_dependencies(test_tools careless)
target_compile_definitions(test_tools PRIVATE GRAFT_SFML_MAJOR=${GRAFT_SFML_MAJOR})

add_executable(bench_sound EXCLUDE_FROM_ALL ../audio/cost.cpp)
target_link_libraries(bench_sound PRIVATE graft_audio)
target_compile_definitions(bench_sound PRIVATE GRAFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
