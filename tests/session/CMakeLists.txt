graft_test(faults SOURCES fault_test.cpp process_test.cpp
    POSIX_SOURCES posix/process_test.cpp WIN32_SOURCES win32/process_test.cpp
    LIBRARIES graft_test_game graft_test_rig)
graft_test_program(failing_program failing_program.cpp)
target_link_libraries(failing_program PRIVATE graft_os)
add_dependencies(test_faults failing_program)

graft_test(blame SOURCES blame_test.cpp LIBRARIES graft_test_rig)
graft_test(session
    SOURCES adventure_test.cpp door_test.cpp edit_test.cpp files_test.cpp history_test.cpp reload_test.cpp
        replay_test.cpp report_test.cpp
    POSIX_SOURCES posix/fonts_test.cpp posix/reload_test.cpp
    LIBRARIES graft_report graft_test_game graft_test_rig)

add_dependencies(test_session lantern)

graft_test(steady SOURCES steady_test.cpp LIBRARIES graft_test_rig)

graft_test(determinism SANITIZED SOURCES determinism_test.cpp LIBRARIES graft_test_game)
