graft_test(sdk SANITIZED SOURCES sdk_test.cpp)
