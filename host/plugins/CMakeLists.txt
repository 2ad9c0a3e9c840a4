add_library(graft_plugins STATIC
    lineup.cpp
    manifest.cpp
    plugin_file.cpp
    plugin_folders.cpp
    roster.cpp)
target_link_libraries(graft_plugins PUBLIC graft_base graft_process)
