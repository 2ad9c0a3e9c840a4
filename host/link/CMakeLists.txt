add_library(graft_link STATIC
    hang_watch.cpp
    in_process_link.cpp
    process_link.cpp
    protocol.cpp
    server.cpp
    world_process.cpp)
target_compile_definitions(graft_link PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(graft_link PUBLIC graft_plugins graft_search graft_world PRIVATE ${CMAKE_DL_LIBS})
