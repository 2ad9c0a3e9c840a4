cmake_minimum_required(VERSION 3.25)

# A plugin's project that takes Graft in with FetchContent gets the SDK alone.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_subdirectory(sdk)
    return()
endif()

project(Graft VERSION 1.1.0 LANGUAGES C CXX)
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

# Code for one kind of system is in folders of this name.
if(WIN32)
    set(GRAFT_SYSTEM win32)
    include(install/win32/resources.cmake)
else()
    set(GRAFT_SYSTEM posix)
endif()
include(host/compiler.cmake)

# graft_link_folder(FOLDER PATH): makes a folder appear at PATH in the build folder.
function(graft_link_folder folder path)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set(link "${PROJECT_BINARY_DIR}/${path}")
    cmake_path(GET link PARENT_PATH parent)
    file(MAKE_DIRECTORY "${parent}")
    if(NOT CMAKE_HOST_WIN32)
        file(CREATE_LINK "${folder}" "${link}" SYMBOLIC)
    elseif(NOT EXISTS "${link}")
        # A junction, unlike a symbolic link, needs no privilege.
        cmake_path(NATIVE_PATH folder folder)
        cmake_path(NATIVE_PATH link link)
        execute_process(COMMAND cmd /c mklink /J "${link}" "${folder}"
            OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    endif()
endfunction()

# The build folder has the layout of an installed game, so the game finds its files the same way.
set(GRAFT_PLUGIN_DIR lib/graft/plugins)
set(GRAFT_WORLD_PROGRAM lib/graft/graft-world)
set(GRAFT_DECODER_PROGRAM lib/graft/graft-decoder)
set(GRAFT_ASSET_DIR share/graft)
graft_link_folder(assets ${GRAFT_ASSET_DIR})

add_subdirectory(sdk)
add_subdirectory(host)
add_subdirectory(plugins)
add_subdirectory(install)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
