set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/extra")
graft_add_plugin(meddler SOURCES meddler.cpp)

graft_test(plugins SOURCES canopy_test.cpp hero_test.cpp content_test.cpp machines_test.cpp terrain_test.cpp
    puzzles_test.cpp powers_test.cpp caves_test.cpp orchard_test.cpp story_test.cpp frost_test.cpp
    together_test.cpp
    LIBRARIES graft_test_game graft_media)
add_dependencies(test_plugins meddler balloons ghost portals rope snowfall toads)

graft_test(riding SOURCES riding_test.cpp LIBRARIES graft_test_rig)
