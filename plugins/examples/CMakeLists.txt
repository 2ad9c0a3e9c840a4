# The mods screen offers them from here, switched off. In a build folder they are also in
# examples/NAME, for --plugins.
set(installed lib/graft/examples)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/examples")
graft_link_folder("${PROJECT_BINARY_DIR}/examples" ${installed})

add_custom_target(example_plugins)
foreach(example IN ITEMS balloons ghost lantern portals rope snowfall toads)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples/${example}")
    add_subdirectory(${example})
    add_dependencies(example_plugins ${example})
    install(TARGETS ${example} LIBRARY DESTINATION ${installed}/${example})
endforeach()

# These have no code, so there is nothing to build.
foreach(example IN ITEMS racetrack robot)
    graft_link_folder(plugins/examples/${example} examples/${example})
endforeach()

install(DIRECTORY ./ DESTINATION ${installed}
    PATTERN CMakeLists.txt EXCLUDE PATTERN *.cpp EXCLUDE PATTERN *.hpp EXCLUDE)
