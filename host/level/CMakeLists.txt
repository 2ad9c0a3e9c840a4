find_package(tomlplusplus 3.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

add_library(graft_level STATIC
    legend.cpp
    source_text.cpp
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
    tiled/xml_form.cpp
    toml_file.cpp)
target_link_libraries(graft_level
    PUBLIC graft_base
    PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB
        PkgConfig::Zstd)
