graft_test_program(os_echo echo.cpp)
target_link_libraries(os_echo PRIVATE graft_os)
target_compile_options(os_echo PRIVATE -O0)

graft_test(os SOURCES files_test.cpp process_test.cpp WIN32_SOURCES win32/windows_test.cpp)
add_dependencies(test_os os_echo)
if(WIN32)
    add_dependencies(test_os graft_decoder graft_world_program hud)
endif()
