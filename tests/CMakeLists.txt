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
add_dependencies(graft_test_rig graft shipped_plugins fixture_plugins)

# What the `sanitize` preset builds and runs: the tests that need no sandboxed world of their own.
add_custom_target(sanitized_tests)
add_dependencies(sanitized_tests graft shipped_plugins)

# graft_test(NAME [SANITIZED] SOURCES file... LIBRARIES target...): one Boost.Test program, run by CTest.
function(graft_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "SANITIZED" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE graft_test_main ${arg_LIBRARIES})
    # Optimising Boost.Test's macros would take longer than the tests do.
    target_compile_options(test_${name} PRIVATE -O0)
    add_test(NAME ${name} COMMAND test_${name} --report_level=short)
    if(arg_SANITIZED)
        set_tests_properties(${name} PROPERTIES LABELS sanitized)
        add_dependencies(sanitized_tests test_${name})
    endif()
endfunction()

add_subdirectory(support/plugins)

# A folder for each layer of the host that has tests of its own.
foreach(layer IN LISTS GRAFT_LAYERS)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt")
        add_subdirectory(${layer})
    endif()
endforeach()

# The rest are of the project as a whole.
foreach(folder IN ITEMS abi bench fuzz install layers plugins sandbox sdk soak)
    add_subdirectory(${folder})
endforeach()
