include(sfml.cmake)
find_package(SDL2 2.24 CONFIG REQUIRED GLOBAL)

add_library(graft_backend STATIC
    audio/audio_player.cpp
    gamepad/gamepad_thread.cpp
    window/key_places.cpp
    window/painter.cpp
    window/sfml_events.cpp
    window/window.cpp
    window/sfml_${GRAFT_SFML_MAJOR}.cpp)
target_link_libraries(graft_backend PUBLIC graft_session PRIVATE SFML::Graphics)
# The tests of sound and of gamepads need no window.
set_source_files_properties(audio/audio_player.cpp gamepad/gamepad_thread.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The code of the module `sdl`. The tests link it too, so that their virtual pads are in its SDL.
add_library(graft_sdl OBJECT
    sdl/sdl_gamepads.cpp
    sdl/sdl_module.cpp
    sdl/sdl_speaker.cpp
    sdl/subsystem.cpp)
target_include_directories(graft_sdl PRIVATE ..)
target_compile_definitions(graft_sdl PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(graft_sdl PUBLIC SDL2::SDL2 PRIVATE Graft::sdk Boost::headers)
set_target_properties(graft_sdl PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

# graft_add_module(NAME SOURCES file... LIBRARIES target...): a library that the game loads on
# demand; see os/module.hpp.
function(graft_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    set(target graft_${name}_module)
    cmake_path(GET GRAFT_PLUGIN_DIR PARENT_PATH folder)
    add_library(${target} MODULE ${arg_SOURCES})
    target_include_directories(${target} PRIVATE ..)
    target_link_libraries(${target} PRIVATE Graft::sdk Boost::headers ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${name}
        CXX_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    install(TARGETS ${target} LIBRARY DESTINATION ${folder})
    add_dependencies(graft_backend ${target})
endfunction()

graft_add_module(sdl LIBRARIES graft_sdl)

if(WIN32)
    target_sources(graft_backend PRIVATE
        window/win32/keyboard.cpp
        window/win32/monitor.cpp
        window/win32/system_window.cpp
        window/win32/ui_font.cpp)
    target_link_libraries(graft_backend PRIVATE gdi32 imm32 user32 winmm)
    target_sources(graft_sdl PRIVATE sdl/win32/system.cpp)
else()
    pkg_check_modules(Alsa REQUIRED IMPORTED_TARGET GLOBAL alsa)
    pkg_check_modules(Systemd REQUIRED IMPORTED_TARGET libsystemd)
    pkg_check_modules(X11AndGL REQUIRED IMPORTED_TARGET x11>=1.7 xrandr>=1.5 gl)
    target_sources(graft_backend PRIVATE
        window/x11/display.cpp
        window/x11/keyboard.cpp
        window/x11/screen_saver.cpp
        window/x11/system_window.cpp
        window/x11/ui_font.cpp)
    # Xlib's macros (None, Status) would break SFML's headers.
    set_source_files_properties(window/x11/display.cpp window/x11/keyboard.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(graft_backend PRIVATE PkgConfig::X11AndGL)
    target_sources(graft_sdl PRIVATE sdl/posix/system.cpp)
    target_link_libraries(graft_sdl PRIVATE PkgConfig::Alsa)
    graft_add_module(idle SOURCES window/x11/idle_module.cpp LIBRARIES PkgConfig::Systemd)
endif()
