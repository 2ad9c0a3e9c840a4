add_library(graft_search STATIC
    archive.cpp
    distance_field.cpp
    improviser.cpp
    playhead.cpp
    scouting.cpp
    search.cpp
    senses.cpp
    shortener.cpp)
target_link_libraries(graft_search PUBLIC graft_world)
