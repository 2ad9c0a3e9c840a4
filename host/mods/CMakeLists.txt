add_library(graft_mods STATIC
    folder_scanner.cpp
    load_plan.cpp
    plugin_file.cpp
    plugin_folders.cpp
    mod_contents.cpp
    mod_description.cpp
    mod_file.cpp
    plugin_hash.cpp
    toml_properties.cpp
    world_table.cpp
    plugin_set.cpp)
target_link_libraries(graft_mods PUBLIC graft_assets graft_formats)
