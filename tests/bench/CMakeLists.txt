add_executable(bench_recovery recovery.cpp)
target_link_libraries(bench_recovery PRIVATE graft_test_rig)

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/plugin")
add_subdirectory(workloads)
