# The folders here are projects of their own, which the test builds against an installed game.
graft_test(install SOURCES install_test.cpp LIBRARIES graft_test_game)
target_compile_definitions(test_install PRIVATE
    CMAKE_PROGRAM="${CMAKE_COMMAND}"
    CXX_PROGRAM="${CMAKE_CXX_COMPILER}")
