graft_test(cli SOURCES docs_test.cpp outputs_test.cpp play_test.cpp plugins_test.cpp tiled_test.cpp
    POSIX_SOURCES posix/outputs_test.cpp posix/play_test.cpp posix/tiled_test.cpp
    LIBRARIES graft_test_game graft_session)
