# Its packages agree on no pkg-config or CMake file.
find_path(GRAFT_IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
find_library(GRAFT_IMGUI_LIBRARY imgui REQUIRED)
# Debian's ImGui needs stb.
find_library(GRAFT_STB_LIBRARY NAMES libstb.a stb)

add_library(graft_inspector STATIC
    bottom_panel.cpp
    gui.cpp
    imgui_version.cpp
    inspector.cpp
    level_view.cpp
    lookout.cpp
    side_panel.cpp
    time_bar.cpp
    value_editor.cpp)
target_include_directories(graft_inspector SYSTEM PRIVATE ${GRAFT_IMGUI_HEADERS})
target_link_libraries(graft_inspector
    PUBLIC graft_report
    PRIVATE ${GRAFT_IMGUI_LIBRARY} $<$<BOOL:${GRAFT_STB_LIBRARY}>:${GRAFT_STB_LIBRARY}>)
