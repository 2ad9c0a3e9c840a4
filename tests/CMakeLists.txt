find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS unit_test_framework)

add_library(graft_test_main STATIC support/main.cpp)
target_include_directories(graft_test_main PUBLIC .)
target_compile_definitions(graft_test_main PUBLIC BOOST_TEST_DYN_LINK
    GRAFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    GRAFT_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(graft_test_main PUBLIC Boost::unit_test_framework graft_assets)

# For tests that run the real program: see support/game.hpp.
add_library(graft_test_game STATIC support/game.cpp)
target_include_directories(graft_test_game PUBLIC .)
target_link_libraries(graft_test_game PUBLIC graft_test_main nlohmann_json::nlohmann_json)
target_compile_options(graft_test_game PRIVATE -O0)
add_dependencies(graft_test_game graft shipped_plugins)

# For tests and benchmarks that drive a Session: see support/rig.hpp.
add_library(graft_test_rig STATIC support/rig.cpp)
target_link_libraries(graft_test_rig PUBLIC graft_test_main graft_session)
target_compile_options(graft_test_rig PRIVATE -O0)
add_dependencies(graft_test_rig graft shipped_plugins test_mods)

# graft_test(NAME SOURCES file... LIBRARIES target...): one Boost.Test program, run by CTest.
function(graft_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE graft_test_main ${arg_LIBRARIES})
    # Optimising Boost.Test's macros would take longer than the tests do.
    target_compile_options(test_${name} PRIVATE -O0)
    add_test(NAME ${name} COMMAND test_${name} --report_level=short)
endfunction()

add_subdirectory(sdk)
add_subdirectory(world)
add_subdirectory(loading)
add_subdirectory(level)
add_subdirectory(input)
add_subdirectory(render)
add_subdirectory(mods)
add_subdirectory(session)
add_subdirectory(sandbox)
add_subdirectory(bench)
add_subdirectory(plugins)
add_subdirectory(tools)
add_subdirectory(abi)
add_subdirectory(authoring)
add_subdirectory(shell)
add_subdirectory(cli)
add_subdirectory(install)
add_subdirectory(window)
add_subdirectory(fuzz)
add_subdirectory(soak)

# What the `sanitize` preset builds and runs: the tests that need no sandboxed world of its own.
add_custom_target(sanitized_tests)
add_dependencies(sanitized_tests graft shipped_plugins test_determinism)
foreach(name IN ITEMS sdk world loading level input render)
    add_dependencies(sanitized_tests test_${name})
    set_property(DIRECTORY ${name} APPEND PROPERTY LABELS sanitized)
endforeach()
