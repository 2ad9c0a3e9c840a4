pkg_check_modules(X11AndGL REQUIRED IMPORTED_TARGET x11 xrandr gl)

add_library(graft_window STATIC
    display.cpp
    keyboard.cpp
    painter.cpp
    sfml_${GRAFT_SFML_MAJOR}.cpp
    sfml_events.cpp
    window.cpp)
target_link_libraries(graft_window
    PUBLIC graft_base graft_input graft_render
    PRIVATE SFML::Graphics PkgConfig::X11AndGL)
# Xlib's macros (None, Status) would break SFML's headers.
set_source_files_properties(display.cpp keyboard.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
