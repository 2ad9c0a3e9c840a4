graft_test(window SOURCES window_test.cpp LIBRARIES graft_test_game graft_render graft_saves)
