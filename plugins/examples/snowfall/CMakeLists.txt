graft_add_plugin(snowfall VERSION 1.0.0 TITLE Snowfall
    DESCRIPTION "Snow and slippery feet in every level"
    SOURCES snowfall.cpp)
