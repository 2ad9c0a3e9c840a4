# The folders here are projects of their own, which the test builds against an installed game.
graft_test(install SOURCES install_test.cpp packages_test.cpp LIBRARIES graft_test_game)
target_compile_definitions(test_install PRIVATE
    CMAKE_PROGRAM="${CMAKE_COMMAND}"
    CPACK_PROGRAM="${CMAKE_CPACK_COMMAND}"
    CTEST_PROGRAM="${CMAKE_CTEST_COMMAND}"
    CXX_PROGRAM="${CMAKE_CXX_COMPILER}")
