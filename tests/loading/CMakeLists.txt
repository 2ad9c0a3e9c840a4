graft_test(loading SOURCES files_test.cpp lineup_test.cpp saves_test.cpp shares_test.cpp
    LIBRARIES graft_plugins graft_saves)
target_compile_definitions(test_loading PRIVATE HUD_PLUGIN="$<TARGET_FILE:hud>")
add_dependencies(test_loading hud)
