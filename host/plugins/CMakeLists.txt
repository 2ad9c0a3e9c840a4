add_library(graft_plugins STATIC
    folder_scanner.cpp
    lineup.cpp
    manifest.cpp
    plugin_file.cpp
    plugin_folders.cpp
    roster.cpp)
target_link_libraries(graft_plugins PUBLIC graft_assets)
