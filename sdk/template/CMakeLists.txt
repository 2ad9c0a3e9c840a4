cmake_minimum_required(VERSION 3.25)
project(@NAME@ CXX)

# Where Graft is on this computer. Elsewhere, have `graft` on the PATH or set CMAKE_PREFIX_PATH.
include("${PROJECT_SOURCE_DIR}/graft-location.cmake" OPTIONAL)
find_package(Graft 1 REQUIRED HINTS "${GRAFT_LOCATION}")

graft_add_plugin(@NAME@
    VERSION 0.1.0
    DESCRIPTION "A snail that crawls from wall to wall"
    SOURCES plugin.cpp
    ASSETS art
    LEVELS levels)

# Plays a level with no window, then checks the last state.
graft_add_test(snail_turns_at_the_wall
    LEVEL tests/corridor.toml
    INPUT tests/corridor.txt
    EXPECT
        "@NAME@.snail.turns == 1"
        "@NAME@.snail.facing == left"
        "player.hero.x > 30")
