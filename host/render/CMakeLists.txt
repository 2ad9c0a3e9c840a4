find_package(JPEG REQUIRED)
find_package(PNG 1.6 REQUIRED)
# Most systems package only its header.
find_path(GRAFT_STB_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)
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
    stb_image.c
    typeset.cpp)
target_link_libraries(graft_render PUBLIC graft_assets PRIVATE graft_input graft_level PNG::PNG
    JPEG::JPEG tomlplusplus::tomlplusplus)
target_include_directories(graft_render SYSTEM PRIVATE ${GRAFT_STB_HEADERS})
set_source_files_properties(stb_image.c PROPERTIES COMPILE_OPTIONS "-w;-O1")
