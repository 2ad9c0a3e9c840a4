graft_test(mods SANITIZED SOURCES files_test.cpp load_plan_test.cpp
    POSIX_SOURCES posix/elf_test.cpp posix/links_test.cpp
    LIBRARIES graft_mods)
add_dependencies(test_mods hud)

graft_test(no_code SOURCES no_code_test.cpp no_code_tools_test.cpp sheets_test.cpp
    LIBRARIES graft_test_game graft_test_rig graft_tools)
