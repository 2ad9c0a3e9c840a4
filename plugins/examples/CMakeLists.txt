# Each gets a folder of its own, which the game loads only if told to: --plugins examples/NAME
foreach(example IN ITEMS balloons ghost lantern portals rope snowfall toads)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples/${example}")
    add_subdirectory(${example})
endforeach()

# These have no code, so there is nothing to build.
foreach(example IN ITEMS racetrack robot)
    graft_link_folder(plugins/examples/${example} examples/${example})
endforeach()
