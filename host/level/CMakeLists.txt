find_package(tomlplusplus 3.3 REQUIRED)

add_library(graft_level STATIC
    legend.cpp
    source_text.cpp
    text_level.cpp
    toml_file.cpp)
target_link_libraries(graft_level PUBLIC graft_base PRIVATE tomlplusplus::tomlplusplus)
