# An ordinary plugin, which ../product builds against an installed Graft.
cmake_minimum_required(VERSION 3.25)
project(bench CXX)
if(NOT TARGET Graft::sdk)
    find_package(Graft 1 REQUIRED)
endif()
graft_add_plugin(bench VERSION 1.0.0 SOURCES bench.cpp ASSETS mover.png)
