graft_test(app SOURCES continue_test.cpp fixed_step_test.cpp game_manager_test.cpp menus_test.cpp
    inspector_test.cpp mod_menus_test.cpp modded_test.cpp motion_test.cpp saved_state_test.cpp
    racing_test.cpp worlds_test.cpp front_end_test.cpp map_test.cpp retry_test.cpp
    together_test.cpp
    POSIX_SOURCES posix/browse_test.cpp
    LIBRARIES graft_app graft_test_game graft_tools)
set_tests_properties(app PROPERTIES ENVIRONMENT no_proxy=127.0.0.1)
add_dependencies(test_app graft shipped_plugins counter merchant revised tinkerer)
