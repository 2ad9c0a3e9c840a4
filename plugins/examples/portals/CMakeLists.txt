graft_add_plugin(portals VERSION 1.0.0 TITLE Portals
    DESCRIPTION "Portals that keep a body's speed, and a level of them"
    SOURCES portals.cpp LEVELS levels REQUIRES player tiles items)
