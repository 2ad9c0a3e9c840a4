graft_test(window SOURCES window_test.cpp LIBRARIES graft_test_game graft_media graft_saves)
graft_test(devices SOURCES audio_player_test.cpp gamepad_test.cpp
    LIBRARIES graft_backend graft_test_game PkgConfig::Sdl2 PkgConfig::SndFile)
target_compile_definitions(test_devices PRIVATE GRAFT_SFML_MAJOR=${GRAFT_SFML_MAJOR})

add_library(graft_preloaded_pad MODULE preloaded_pad.cpp)
target_include_directories(graft_preloaded_pad PRIVATE ..)
target_link_libraries(graft_preloaded_pad PRIVATE PkgConfig::Sdl2 ${CMAKE_DL_LIBS})
target_compile_definitions(test_window PRIVATE PRELOADED_PAD="$<TARGET_FILE:graft_preloaded_pad>")
add_dependencies(test_window graft_preloaded_pad)
