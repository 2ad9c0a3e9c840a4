add_library(graft_mods STATIC
    folder_scanner.cpp
    load_plan.cpp
    plugin_file.cpp
    plugin_folders.cpp
    plugin_set.cpp)
target_link_libraries(graft_mods PUBLIC graft_assets)
