find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

add_library(graft_levels STATIC
    level_aliases.cpp
    level_file.cpp
    level_job.cpp
    level_owner.cpp
    level_source.cpp
    map_folder.cpp
    text_level.cpp
    tiled/custom_properties.cpp
    tiled/custom_types.cpp
    tiled/element.cpp
    tiled/json_form.cpp
    tiled/json_tree.cpp
    tiled/library.cpp
    tiled/map_builder.cpp
    tiled/map_object.cpp
    tiled/map_settings.cpp
    tiled/object_layer.cpp
    tiled/project_types.cpp
    tiled/tile_data.cpp
    tiled/tile_layer.cpp
    tiled/tiled_map.cpp
    tiled/tileset.cpp
    tiled/written_defaults.cpp
    tiled/xml_form.cpp)
target_link_libraries(graft_levels PUBLIC graft_media
    PRIVATE graft_formats pugixml::pugixml ZLIB::ZLIB PkgConfig::Zstd)
