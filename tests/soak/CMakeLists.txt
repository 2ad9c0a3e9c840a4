graft_test(soak SOURCES soak_test.cpp LIBRARIES graft_test_rig)
target_compile_definitions(test_soak PRIVATE
    GRAFT_IS_SANITIZED=$<IF:$<BOOL:${GRAFT_SANITIZE}>,true,false>)
