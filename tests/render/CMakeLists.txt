find_package(tomlplusplus 3.3 REQUIRED)

graft_test(render
    SOURCES assets_test.cpp scene_test.cpp strings_test.cpp typeset_test.cpp
    LIBRARIES graft_render tomlplusplus::tomlplusplus ZLIB::ZLIB)
