graft_test(faults SOURCES fault_test.cpp process_test.cpp LIBRARIES graft_test_game graft_test_rig)
graft_test(blame SOURCES blame_test.cpp LIBRARIES graft_test_rig)
graft_test(session
    SOURCES door_test.cpp edit_test.cpp history_test.cpp reload_test.cpp replay_test.cpp report_test.cpp
    LIBRARIES graft_report graft_test_game graft_test_rig)

graft_test(steady SOURCES steady_test.cpp LIBRARIES graft_test_rig)

graft_test(determinism SANITIZED SOURCES determinism_test.cpp LIBRARIES graft_test_game)
target_compile_definitions(test_determinism PRIVATE
    GRAFT_IS_SANITIZED=$<IF:$<BOOL:${GRAFT_SANITIZE}>,true,false>)
