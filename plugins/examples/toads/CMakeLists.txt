graft_add_plugin(toads VERSION 1.0.0 TITLE Toads
    DESCRIPTION "Turns every beetle into a toad, under a coin"
    SOURCES toads.cpp REQUIRES enemies items)
