graft_add_plugin(balloons VERSION 1.0.0 TITLE Balloons
    DESCRIPTION "Balloons to bounce on, and a level of them"
    SOURCES balloons.cpp ASSETS balloon.png LEVELS levels REQUIRES player tiles items)
