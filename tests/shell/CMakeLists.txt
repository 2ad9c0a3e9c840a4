graft_add_plugin(tinkerer VERSION 1.0.0 SOURCES tinkerer.cpp)
set_target_properties(tinkerer PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/mods")

graft_test(shell SOURCES continue_test.cpp fixed_step_test.cpp game_manager_test.cpp menus_test.cpp
    inspector_test.cpp modded_test.cpp motion_test.cpp
    LIBRARIES graft_shell)
add_dependencies(test_shell graft shipped_plugins counter revised tinkerer)
