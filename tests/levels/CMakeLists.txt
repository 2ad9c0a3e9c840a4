graft_test(levels SANITIZED SOURCES mod_levels_test.cpp project_test.cpp shipped_text_test.cpp
    text_level_test.cpp
    tiled_map_test.cpp LIBRARIES graft_levels ZLIB::ZLIB PkgConfig::Zstd)
