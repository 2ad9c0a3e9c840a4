include(sfml.cmake)
pkg_check_modules(X11AndGL REQUIRED IMPORTED_TARGET x11>=1.7 xrandr>=1.5 gl)
pkg_check_modules(Sdl2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.24)
pkg_check_modules(Systemd REQUIRED IMPORTED_TARGET libsystemd)

add_library(graft_backend STATIC
    audio/audio_player.cpp
    gamepad/gamepad_thread.cpp
    window/display.cpp
    window/keyboard.cpp
    window/painter.cpp
    window/screen_saver.cpp
    window/sfml_events.cpp
    window/window.cpp
    window/sfml_${GRAFT_SFML_MAJOR}.cpp)
target_link_libraries(graft_backend PUBLIC graft_session PRIVATE SFML::Graphics PkgConfig::X11AndGL)
# Xlib's macros (None, Status) would break SFML's headers, and the tests of sound and of gamepads
# need no window.
set_source_files_properties(
    audio/audio_player.cpp gamepad/gamepad_thread.cpp window/display.cpp window/keyboard.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# graft_add_module(NAME SOURCES file... LIBRARIES target...): a library that the game loads on
# demand; see os/module.hpp.
function(graft_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    set(target graft_${name}_module)
    cmake_path(GET GRAFT_PLUGIN_DIR PARENT_PATH folder)
    add_library(${target} MODULE ${arg_SOURCES})
    target_include_directories(${target} PRIVATE ..)
    target_link_libraries(${target} PRIVATE Graft::sdk ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${name}
        CXX_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    install(TARGETS ${target} LIBRARY DESTINATION ${folder})
    add_dependencies(graft_backend ${target})
endfunction()

graft_add_module(gamepad SOURCES gamepad/sdl_gamepads.cpp LIBRARIES PkgConfig::Sdl2)
graft_add_module(idle SOURCES window/idle_module.cpp LIBRARIES PkgConfig::Systemd)
graft_add_module(audio SOURCES audio/sfml_${GRAFT_SFML_MAJOR}.cpp audio/speaker.cpp
    LIBRARIES SFML::Audio)
if(GRAFT_SFML_MAJOR EQUAL 2)
    pkg_check_modules(OpenALSoft REQUIRED IMPORTED_TARGET openal)
    target_link_libraries(graft_audio_module PRIVATE PkgConfig::OpenALSoft)
endif()
