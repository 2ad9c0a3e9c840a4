graft_test(sdk SOURCES sdk_test.cpp)
