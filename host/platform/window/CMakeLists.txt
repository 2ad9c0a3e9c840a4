pkg_check_modules(X11AndGL REQUIRED IMPORTED_TARGET x11>=1.7 xrandr>=1.5 gl)
pkg_check_modules(Systemd REQUIRED IMPORTED_TARGET libsystemd)
include(../module.cmake)
add_subdirectory(../gamepad ../gamepad)

graft_add_module(idle SOURCES idle_module.cpp LIBRARIES PkgConfig::Systemd)

add_library(graft_window STATIC
    display.cpp
    keyboard.cpp
    painter.cpp
    screen_saver.cpp
    sfml_${GRAFT_SFML_MAJOR}.cpp
    sfml_events.cpp
    window.cpp)
target_link_libraries(graft_window
    PUBLIC graft_base graft_input graft_render
    PRIVATE graft_gamepad SFML::Graphics PkgConfig::X11AndGL)
add_dependencies(graft_window graft_idle_module)
# Xlib's macros (None, Status) would break SFML's headers.
set_source_files_properties(display.cpp keyboard.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
