graft_test(authoring
    SOURCES project_test.cpp sdk_use_test.cpp
    LIBRARIES graft_tools graft_test_game)
target_compile_definitions(test_authoring PRIVATE GRAFT_CXX="${CMAKE_CXX_COMPILER}")
