graft_test_program(mock_decoder mock_decoder.cpp)
target_include_directories(mock_decoder PRIVATE ../support/plugins)
target_link_libraries(mock_decoder PRIVATE graft_os)

graft_test(sandbox SOURCES decoder_test.cpp own_files_test.cpp POSIX_SOURCES posix/sandbox_test.cpp
    LIBRARIES graft_test_game graft_session)
add_dependencies(test_sandbox fixture_plugins mock_decoder)

if(NOT WIN32)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/support/plugins")
    graft_add_plugin(prober VERSION 1.0.0 SOURCES posix/prober.cpp)
    target_include_directories(prober PRIVATE ../support/plugins)
    # A library that the world's own program does not have.
    target_link_libraries(prober PRIVATE -Wl,--no-as-needed ZLIB::ZLIB)

    add_executable(without_seccomp posix/without_seccomp.cpp)
    target_link_libraries(without_seccomp PRIVATE PkgConfig::Seccomp)

    target_compile_definitions(test_sandbox PRIVATE WITHOUT_SECCOMP="$<TARGET_FILE:without_seccomp>")
    add_dependencies(test_sandbox prober without_seccomp)
endif()
