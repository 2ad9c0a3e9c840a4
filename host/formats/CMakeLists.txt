find_package(tomlplusplus 3.3 REQUIRED GLOBAL)
find_package(nlohmann_json 3.11 REQUIRED GLOBAL)

add_library(graft_formats STATIC
    located_json.cpp
    source_text.cpp
    toml_file.cpp
    toml_patch.cpp)
target_link_libraries(graft_formats
    PUBLIC graft_os nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
