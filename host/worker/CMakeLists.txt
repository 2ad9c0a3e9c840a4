add_library(graft_worker STATIC
    server.cpp
    solver/archive.cpp
    solver/distance_field.cpp
    solver/object_probe.cpp
    solver/random_player.cpp
    solver/search.cpp
    solver/search_world.cpp
    solver/shortener.cpp
    solver/state_features.cpp)
target_compile_definitions(graft_worker PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(graft_worker PUBLIC graft_os graft_world PRIVATE ${CMAKE_DL_LIBS})

graft_add_program(graft_world_program ${GRAFT_WORLD_PROGRAM} world_main.cpp)
target_link_libraries(graft_world_program PRIVATE graft_heap_accounts graft_worker)
