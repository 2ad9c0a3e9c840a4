add_library(graft_server STATIC protocol.cpp server.cpp)
target_compile_definitions(graft_server PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(graft_server PUBLIC graft_search graft_world PRIVATE ${CMAKE_DL_LIBS})

add_library(graft_link STATIC
    hang_watch.cpp
    in_process_link.cpp
    process_link.cpp)
target_link_libraries(graft_link PUBLIC graft_plugins graft_server)

add_executable(graft_world_program world_main.cpp)
target_link_libraries(graft_world_program PRIVATE graft_server graft_process)
if(NOT GRAFT_SANITIZE) # which has an allocator of its own
    target_sources(graft_world_program PRIVATE ../platform/process/heap_accounts.cpp)
endif()
cmake_path(GET GRAFT_WORLD_PROGRAM PARENT_PATH folder)
cmake_path(GET GRAFT_WORLD_PROGRAM FILENAME name)
set_target_properties(graft_world_program PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
install(TARGETS graft_world_program RUNTIME DESTINATION ${folder})
