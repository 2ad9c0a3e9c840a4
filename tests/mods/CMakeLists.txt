graft_test(mods SANITIZED SOURCES files_test.cpp load_plan_test.cpp LIBRARIES graft_mods)
target_compile_definitions(test_mods PRIVATE HUD_PLUGIN="$<TARGET_FILE:hud>")
add_dependencies(test_mods hud)
