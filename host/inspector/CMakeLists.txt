pkg_check_modules(ImGui REQUIRED imgui)
find_library(GRAFT_IMGUI_LIBRARY imgui REQUIRED)
# Debian's ImGui needs stb.
find_library(GRAFT_STB_LIBRARY NAMES libstb.a stb)

add_library(graft_inspector STATIC
    bottom_panel.cpp
    gui.cpp
    inspector.cpp
    level_view.cpp
    lookout.cpp
    side_panel.cpp
    time_bar.cpp
    value_editor.cpp)
target_include_directories(graft_inspector SYSTEM PRIVATE ${ImGui_INCLUDE_DIRS})
target_link_libraries(graft_inspector
    PUBLIC graft_report
    PRIVATE ${GRAFT_IMGUI_LIBRARY} $<$<BOOL:${GRAFT_STB_LIBRARY}>:${GRAFT_STB_LIBRARY}>)
