graft_test(level SOURCES text_level_test.cpp LIBRARIES graft_level)
