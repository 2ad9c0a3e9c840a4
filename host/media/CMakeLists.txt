find_package(JPEG REQUIRED)
find_package(PNG 1.6 REQUIRED)
# Most systems package only its header.
find_path(GRAFT_STB_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)

add_library(graft_media STATIC
    audio/audio_cache.cpp
    audio/effect_file.cpp
    audio/mixer.cpp
    audio/notation.cpp
    audio/synthesis.cpp
    audio/tone.cpp
    audio/tune_file.cpp
    images/fit.cpp
    images/image_file.cpp
    images/png.cpp
    images/stb_image.c
    render/atlas.cpp
    render/light_map.cpp
    render/raster.cpp
    render/scene.cpp
    text/font.cpp
    text/lettering.cpp
    text/phrase_file.cpp
    text/translations.cpp
    text/typeset.cpp)
target_link_libraries(graft_media PUBLIC graft_input graft_mods
    PRIVATE graft_formats JPEG::JPEG PNG::PNG)
target_include_directories(graft_media SYSTEM PRIVATE ${GRAFT_STB_HEADERS})
set_source_files_properties(images/stb_image.c PROPERTIES COMPILE_OPTIONS "-w;-O1")
