add_library(graft_audio STATIC
    ../platform/audio/audio_module.cpp
    audio_shelf.cpp
    effect_file.cpp
    jukebox.cpp
    mixer.cpp
    notation.cpp
    synthesis.cpp
    tone.cpp
    tune_file.cpp)
target_compile_definitions(graft_audio PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(graft_audio PUBLIC graft_session PRIVATE graft_level ${CMAKE_DL_LIBS})
add_dependencies(graft_audio graft_audio_module)
