cmake_minimum_required(VERSION 3.25)

# A plugin's project that takes Graft in with FetchContent gets the SDK alone.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_subdirectory(sdk)
    return()
endif()

project(Graft VERSION 1.0.0 LANGUAGES C CXX)
set(GRAFT_BUILDS_GAME ON)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(GRAFT_WERROR "Treat the compiler's warnings as errors" OFF)
option(GRAFT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GRAFT_FUZZ "Build for libFuzzer, with clang; see tests/fuzz/run" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Fused multiply-adds would make the world's hashes depend on the CPU.
add_compile_options(-ffp-contract=off
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
    -Wimplicit-fallthrough
    "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>")
if(GRAFT_WERROR)
    add_compile_options(-Werror)
endif()
if(GRAFT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()
if(GRAFT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The build folder has the layout of an installed game, so the game finds its files the same way.
set(GRAFT_PLUGIN_DIR lib/graft/plugins)
set(GRAFT_WORLD_PROGRAM lib/graft/graft-world)
set(GRAFT_DECODER_PROGRAM lib/graft/graft-decoder)
set(GRAFT_ASSET_DIR share/graft)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/${GRAFT_ASSET_DIR}" SYMBOLIC)

add_subdirectory(sdk)
add_subdirectory(host)
add_subdirectory(plugins)
add_subdirectory(install)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
