graft_test(input SOURCES controls_test.cpp script_test.cpp LIBRARIES graft_input)
