graft_test(saves SANITIZED SOURCES saves_test.cpp shares_test.cpp
    POSIX_SOURCES posix/saves_test.cpp WIN32_SOURCES win32/saves_test.cpp LIBRARIES graft_saves)

if(WIN32)
    graft_test_program(endless_saver win32/endless_saver.cpp)
    target_link_libraries(endless_saver PRIVATE graft_saves)
    add_dependencies(test_saves endless_saver)
endif()
