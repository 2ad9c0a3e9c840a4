graft_add_plugin(rope VERSION 1.0.0 TITLE Rope
    DESCRIPTION "A rope to swing on, and a gap to cross with it"
    SOURCES rope.cpp LEVELS levels REQUIRES player tiles items)
