find_package(JPEG REQUIRED)
find_package(PNG 1.6 REQUIRED)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET GLOBAL stb)
find_package(tomlplusplus 3.3 REQUIRED)

add_library(graft_render STATIC
    atlas.cpp
    blending.cpp
    font.cpp
    image_file.cpp
    phrase_file.cpp
    phrasebook.cpp
    png.cpp
    raster.cpp
    scene.cpp
    typeset.cpp)
target_link_libraries(graft_render PUBLIC graft_assets PRIVATE graft_input graft_level PNG::PNG
    JPEG::JPEG PkgConfig::Stb tomlplusplus::tomlplusplus)
