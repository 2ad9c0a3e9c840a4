add_library(graft_shell STATIC
    engine.cpp
    game_manager.cpp
    game_state.cpp
    menu.cpp
    menu_states.cpp
    notice_board.cpp
    overlay.cpp
    play_state.cpp
    wait_monitor.cpp)
target_link_libraries(graft_shell PUBLIC graft_report)
