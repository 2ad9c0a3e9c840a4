graft_test(input SANITIZED SOURCES controls_test.cpp local_players_test.cpp script_test.cpp
    LIBRARIES graft_input)
