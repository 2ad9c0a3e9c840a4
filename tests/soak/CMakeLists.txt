graft_test(soak SOURCES soak_test.cpp LIBRARIES graft_test_rig)
