cmake_minimum_required(VERSION 3.25)
project(quoted CXX)
find_package(Graft 1 REQUIRED)
graft_add_plugin(quoted VERSION 2.1.0 SOURCES ../drifter/drifter.cpp REQUIRES demo>=1.0 player
    AUTHOR [[Zoë "Z" O'Neil; \n]]
    DESCRIPTION [[C:\mods\"; #error ${HOME} @escaped@ $<1:x> \]])
