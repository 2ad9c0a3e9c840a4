graft_test(saves SANITIZED SOURCES saves_test.cpp shares_test.cpp LIBRARIES graft_saves)
