set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/support/plugins")
graft_add_plugin(prober VERSION 1.0.0 SOURCES prober.cpp)
target_include_directories(prober PRIVATE ../support/plugins)
# A library that the world's own program does not have.
target_link_libraries(prober PRIVATE -Wl,--no-as-needed ZLIB::ZLIB)

add_executable(without_seccomp without_seccomp.cpp)
target_link_libraries(without_seccomp PRIVATE PkgConfig::Seccomp)

graft_test(sandbox SOURCES decoder_test.cpp sandbox_test.cpp LIBRARIES graft_test_game graft_session)
target_compile_definitions(test_sandbox PRIVATE WITHOUT_SECCOMP="$<TARGET_FILE:without_seccomp>")
add_dependencies(test_sandbox prober fixture_plugins without_seccomp)
