# Each gets a folder of its own, which the game loads only if told to: --plugins examples/NAME
foreach(example IN ITEMS balloons ghost portals rope snowfall toads)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples/${example}")
    add_subdirectory(${example})
endforeach()
