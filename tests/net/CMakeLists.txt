graft_test(net SANITIZED SOURCES messages_test.cpp transport_test.cpp LIBRARIES graft_net)
graft_test(online SOURCES hostile_test.cpp prediction_test.cpp
    POSIX_SOURCES posix/online_test.cpp
    LIBRARIES graft_net graft_test_game graft_test_rig)
target_compile_definitions(test_online PRIVATE GRAFT_VERSION="${PROJECT_VERSION}")
