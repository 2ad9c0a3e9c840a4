find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS unit_test_framework)

# What is about one system is in a folder with this name.
set(GRAFT_TEST_SYSTEM posix)
if(WIN32)
    set(GRAFT_TEST_SYSTEM win32)
endif()

# graft_add_wine_fixture([OPTION...]): the CTest fixture `wine`. The options go to add_test.
set(GRAFT_WINE "${CMAKE_CURRENT_SOURCE_DIR}/windows/wine")
function(graft_add_wine_fixture)
    foreach(step IN ITEMS start stop)
        add_test(NAME wine_${step} ${ARGN} COMMAND "${GRAFT_WINE}" ${step} "${PROJECT_BINARY_DIR}")
    endforeach()
    set_tests_properties(wine_start PROPERTIES FIXTURES_SETUP wine)
    set_tests_properties(wine_stop PROPERTIES FIXTURES_CLEANUP wine)
endfunction()

set(drive "")
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive "Z:") # as which Wine shows the whole file system
    set(CMAKE_CROSSCOMPILING_EMULATOR "${GRAFT_WINE}" run "${PROJECT_BINARY_DIR}")
    graft_add_wine_fixture()
endif()

add_library(graft_test_main STATIC support/main.cpp support/${GRAFT_TEST_SYSTEM}/system.cpp)
set_target_properties(graft_test_main PROPERTIES UNITY_BUILD OFF)
target_include_directories(graft_test_main PUBLIC . support/${GRAFT_TEST_SYSTEM})
target_compile_options(graft_test_main PRIVATE -O0)
target_compile_definitions(graft_test_main PUBLIC
    GRAFT_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}"
    GRAFT_BUILD_DIR="${drive}${PROJECT_BINARY_DIR}"
    GRAFT_PROGRAM_EXTENSION="${CMAKE_EXECUTABLE_SUFFIX}"
    GRAFT_IS_SANITIZED=$<IF:$<BOOL:${GRAFT_SANITIZE}>,true,false>)
if(NOT WIN32)
    target_compile_definitions(graft_test_main PUBLIC BOOST_TEST_DYN_LINK)
endif()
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

# graft_test_program(TARGET source...): a program that tests need, with UTF-8 as its code page.
function(graft_test_program target)
    add_executable(${target} ${ARGN})
    if(WIN32)
        graft_add_manifest(${target})
    endif()
endfunction()

# graft_test(NAME [SANITIZED] SOURCES file... [POSIX_SOURCES file...] [WIN32_SOURCES file...]
#     LIBRARIES target...): one Boost.Test program, run by CTest.
function(graft_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "SANITIZED" ""
        "SOURCES;POSIX_SOURCES;WIN32_SOURCES;LIBRARIES")
    string(TOUPPER ${GRAFT_TEST_SYSTEM} system)
    # The objects are named because only a static Boost.Test, which is linked later, asks for them.
    graft_test_program(test_${name} ${arg_SOURCES} ${arg_${system}_SOURCES}
        $<TARGET_OBJECTS:graft_test_main>)
    target_link_libraries(test_${name} PRIVATE graft_test_main ${arg_LIBRARIES})
    # Optimising Boost.Test's macros would take longer than the tests do.
    target_compile_options(test_${name} PRIVATE -O0)
    add_test(NAME ${name} COMMAND test_${name} --report_level=short)
    if(WIN32 AND CMAKE_CROSSCOMPILING)
        set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED wine)
    endif()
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
foreach(folder IN ITEMS abi plugins sandbox sdk soak windows)
    add_subdirectory(${folder})
endforeach()
if(NOT WIN32)
    foreach(folder IN ITEMS bench fairness fuzz install layers)
        add_subdirectory(${folder})
    endforeach()
endif()
