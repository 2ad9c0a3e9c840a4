graft_test(app SOURCES continue_test.cpp fixed_step_test.cpp game_manager_test.cpp menus_test.cpp
    inspector_test.cpp modded_test.cpp motion_test.cpp
    LIBRARIES graft_app)
add_dependencies(test_app graft shipped_plugins counter revised tinkerer)
