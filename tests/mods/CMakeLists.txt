graft_test(mods SANITIZED SOURCES files_test.cpp load_plan_test.cpp
    POSIX_SOURCES posix/elf_test.cpp posix/links_test.cpp
    LIBRARIES graft_mods)
add_dependencies(test_mods hud)
