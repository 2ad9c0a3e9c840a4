# Its packages agree on no pkg-config or CMake file.
find_path(GRAFT_IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
find_library(GRAFT_IMGUI_LIBRARY imgui REQUIRED)
# Debian's ImGui needs stb.
find_library(GRAFT_STB_LIBRARY NAMES libstb.a stb)

add_library(graft_app STATIC
    game_manager.cpp
    level_transitions.cpp
    play_input.cpp
    play_state.cpp
    playground.cpp
    session_thread.cpp
    settings_applier.cpp
    test_run.cpp
    tween.cpp
    catalog/browse_screen.cpp
    catalog/catalog_pictures.cpp
    catalog/catalog_service.cpp
    catalog/change_screen.cpp
    catalog/list_screens.cpp
    catalog/listing_screen.cpp
    catalog/mod_browser.cpp
    catalog/text_screens.cpp
    gui/gui.cpp
    gui/imgui_version.cpp
    gui/value_editor.cpp
    inspector/bottom_panel.cpp
    inspector/inspector.cpp
    inspector/inspector_probe.cpp
    inspector/level_view.cpp
    inspector/side_panel.cpp
    inspector/time_bar.cpp
    map/map_page.cpp
    map/map_painter.cpp
    progress/autosaver.cpp
    progress/continue_world.cpp
    progress/totals.cpp
    progress/unmodded_run.cpp
    progress/world_list.cpp
    racing/best_runs.cpp
    racing/ghost.cpp
    racing/ghost_file.cpp
    racing/ghost_replay.cpp
    racing/race.cpp
    racing/racing.cpp
    racing/run_log.cpp
    racing/splits_panel.cpp
    screens/assist.cpp
    screens/controls.cpp
    screens/credits.cpp
    screens/dialog.cpp
    screens/ending.cpp
    screens/finished.cpp
    screens/map.cpp
    screens/messages.cpp
    screens/mod_about.cpp
    screens/mod_settings.cpp
    screens/mods.cpp
    screens/options.cpp
    screens/pause.cpp
    screens/screen.cpp
    screens/slots.cpp
    screens/text_entry.cpp
    screens/title.cpp
    together/lobby_screen.cpp
    together/online.cpp
    together/together_screen.cpp
    ui/button_group.cpp
    ui/credit_roll.cpp
    ui/dialog_box.cpp
    ui/labels.cpp
    ui/menu.cpp
    ui/menu_controls.cpp
    ui/mod_facts.cpp
    ui/mod_icons.cpp
    ui/notice_list.cpp
    ui/overlay.cpp
    ui/tallies.cpp
    ui/text_page.cpp
    ui/title_card.cpp
    ui/widgets.cpp)
target_include_directories(graft_app SYSTEM PUBLIC ${GRAFT_IMGUI_HEADERS})
target_link_libraries(graft_app
    PUBLIC graft_backend graft_catalog graft_net graft_report graft_saves
        ${GRAFT_IMGUI_LIBRARY} $<$<BOOL:${GRAFT_STB_LIBRARY}>:${GRAFT_STB_LIBRARY}>)
