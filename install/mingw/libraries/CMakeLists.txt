# Builds the game's libraries for Windows, from the unpacked source packages in SOURCES. Their own
# build files would spend minutes on probing a system that is known, and on parts that go unused.
cmake_minimum_required(VERSION 3.25)
project(GraftLibraries C CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_definitions(NDEBUG)
add_compile_options(-O1 -w -pipe -ffp-contract=off)

include(functions.cmake)
foreach(group IN ITEMS headers general compression fonts images sdl sfml sound)
    include(${group}.cmake)
endforeach()
