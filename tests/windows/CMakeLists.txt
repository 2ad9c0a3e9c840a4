if(WIN32)
    # What the checks below need of a Windows build, besides its zip.
    add_custom_target(wine_checks)
    add_dependencies(wine_checks test_os counter revised saboteur)
    return()
endif()

# A Linux program that drives the Windows game. Its tests run only with `ctest --preset wine`.
add_executable(test_windows windows_game.cpp same_game_test.cpp dlls_test.cpp window_test.cpp
    catalog_test.cpp together_test.cpp)
target_link_libraries(test_windows PRIVATE graft_test_game graft_input graft_media graft_saves graft_tools)
target_compile_options(test_windows PRIVATE -O0)
target_compile_definitions(test_windows PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}")

graft_add_wine_fixture(CONFIGURATIONS wine)
add_test(NAME wine_os CONFIGURATIONS wine
    COMMAND "${GRAFT_WINE}" run "${PROJECT_BINARY_DIR}"
        "${PROJECT_SOURCE_DIR}/build/windows/tests/os/test_os.exe" --report_level=short)
set(tests wine_os)
foreach(suite IN ITEMS same_game dlls window catalog together)
    add_test(NAME wine_${suite} CONFIGURATIONS wine
        COMMAND test_windows --run_test=wine_${suite} --report_level=short)
    list(APPEND tests wine_${suite})
endforeach()
set_tests_properties(${tests} PROPERTIES LABELS wine FIXTURES_REQUIRED wine
    ENVIRONMENT no_proxy=127.0.0.1)
