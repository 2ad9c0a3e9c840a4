add_library(graft_mods STATIC
    catalog_index.cpp
    folder_scanner.cpp
    load_plan.cpp
    mod_contents.cpp
    mod_description.cpp
    mod_file.cpp
    plugin_file.cpp
    plugin_folders.cpp
    plugin_hash.cpp
    plugin_set.cpp
    replacements.cpp
    toml_properties.cpp
    world_table.cpp)
target_link_libraries(graft_mods PUBLIC graft_assets graft_formats)
