graft_test(app SOURCES continue_test.cpp fixed_step_test.cpp game_manager_test.cpp menus_test.cpp
    inspector_test.cpp mod_menus_test.cpp modded_test.cpp motion_test.cpp saved_state_test.cpp
    racing_test.cpp worlds_test.cpp front_end_test.cpp map_test.cpp retry_test.cpp
    LIBRARIES graft_app graft_test_game)
add_dependencies(test_app graft shipped_plugins counter merchant revised tinkerer)
