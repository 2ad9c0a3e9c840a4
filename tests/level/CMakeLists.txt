graft_test(level SOURCES text_level_test.cpp tiled_map_test.cpp
    LIBRARIES graft_level ZLIB::ZLIB PkgConfig::Zstd)
