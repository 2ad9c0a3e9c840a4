cmake_minimum_required(VERSION 3.25)
project(demo CXX)
find_package(Graft 1 REQUIRED)
graft_add_plugin(demo VERSION 1.0.0 SOURCES drifter.cpp)   # writes demo.so at the top of the build folder
