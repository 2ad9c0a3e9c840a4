graft_test(devices
    SOURCES audio_player_test.cpp gamepad_test.cpp window_parts_test.cpp
    POSIX_SOURCES posix/devices_test.cpp
    WIN32_SOURCES win32/keyboard_test.cpp
    LIBRARIES graft_backend graft_sdl graft_test_game PkgConfig::SndFile)

# The window on Windows is tested from outside, in tests/windows.
if(NOT WIN32)
    graft_test(window SOURCES posix/window_test.cpp
        LIBRARIES graft_test_game graft_media graft_saves)
    add_library(graft_preloaded_pad MODULE posix/preloaded_pad.cpp)
    target_include_directories(graft_preloaded_pad PRIVATE ..)
    target_link_libraries(graft_preloaded_pad PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})
    target_compile_definitions(test_window
        PRIVATE PRELOADED_PAD="$<TARGET_FILE:graft_preloaded_pad>")
    add_dependencies(test_window graft_preloaded_pad)
endif()
