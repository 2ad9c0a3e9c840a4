graft_add_plugin(ghost VERSION 1.0.0 TITLE Ghost
    DESCRIPTION "A ghost that follows in the player's steps, in every level"
    SOURCES ghost.cpp)
