graft_test(levels SANITIZED SOURCES project_test.cpp text_level_test.cpp tiled_map_test.cpp
    LIBRARIES graft_levels ZLIB::ZLIB PkgConfig::Zstd)
