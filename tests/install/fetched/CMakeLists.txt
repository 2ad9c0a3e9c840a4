cmake_minimum_required(VERSION 3.25)
project(demo CXX)

include(FetchContent)
FetchContent_Declare(Graft GIT_REPOSITORY "${GRAFT_URL}" GIT_TAG main)
FetchContent_MakeAvailable(Graft)

graft_add_plugin(demo VERSION 1.0.0 SOURCES ../drifter/drifter.cpp)
graft_add_test(it_loads LEVEL 1-1-morning-orchard TICKS 1 EXPECT "count(demo.drifter) == 0")
