foreach(name IN ITEMS recovery rollback scale ticks)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE graft_test_rig)
    target_compile_definitions(bench_${name} PRIVATE BENCH_PLUGIN="$<TARGET_FILE:bench>")
    add_dependencies(bench_${name} bench)
endforeach()

add_executable(bench_editor editor.cpp)
target_link_libraries(bench_editor PRIVATE graft_editor graft_test_rig)
target_compile_options(bench_editor PRIVATE -O0)

add_executable(bench_lights lights.cpp)
target_link_libraries(bench_lights PRIVATE graft_backend graft_test_rig)

add_executable(bench_mods mods.cpp)
target_link_libraries(bench_mods PRIVATE graft_test_game graft_tools)

add_executable(bench_catalog EXCLUDE_FROM_ALL catalog.cpp)
target_link_libraries(bench_catalog PRIVATE graft_app graft_test_game)

add_executable(bench_sound EXCLUDE_FROM_ALL sound.cpp)
target_link_libraries(bench_sound PRIVATE graft_media)
target_compile_definitions(bench_sound PRIVATE GRAFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

graft_test(workloads SOURCES workloads_test.cpp LIBRARIES graft_test_game)
add_subdirectory(peers)

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/plugin")
add_subdirectory(workloads)
