graft_test(shell SOURCES continue_test.cpp fixed_step_test.cpp game_manager_test.cpp menus_test.cpp
    inspector_test.cpp motion_test.cpp
    LIBRARIES graft_shell)
add_dependencies(test_shell graft shipped_plugins)
