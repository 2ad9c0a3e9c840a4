graft_test(soak SOURCES party_test.cpp soak_test.cpp LIBRARIES graft_test_rig)
