graft_test(level SOURCES project_test.cpp text_level_test.cpp tiled_map_test.cpp
    LIBRARIES graft_level ZLIB::ZLIB PkgConfig::Zstd)
