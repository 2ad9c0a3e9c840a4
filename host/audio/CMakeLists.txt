# The decoder needs this part too.
add_library(graft_synthesis STATIC
    effect_file.cpp
    notation.cpp
    synthesis.cpp
    tone.cpp
    tune_file.cpp)
target_link_libraries(graft_synthesis PUBLIC graft_assets PRIVATE graft_level)

add_library(graft_audio STATIC
    ../platform/audio/audio_module.cpp
    audio_shelf.cpp
    jukebox.cpp
    mixer.cpp)
target_compile_definitions(graft_audio PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(graft_audio PUBLIC graft_session graft_synthesis PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(graft_audio graft_audio_module)
