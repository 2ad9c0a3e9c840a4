# Other ways to do the workloads, which ../compare builds and runs.
add_custom_target(peers)
function(graft_peer name)
    add_executable(peer_${name} EXCLUDE_FROM_ALL ${name}.cpp)
    target_link_libraries(peer_${name} PRIVATE fmt::fmt ${ARGN})
    add_dependencies(peers peer_${name})
endfunction()

find_package(fmt REQUIRED)
graft_peer(arrays)

find_package(EnTT QUIET)
if(EnTT_FOUND)
    graft_peer(entt_view EnTT::EnTT)
endif()

if(GRAFT_SFML_MAJOR EQUAL 2)
    graft_peer(vertex_array sfml-graphics)
    target_compile_definitions(peer_vertex_array PRIVATE
        MOVER_PICTURE="${CMAKE_CURRENT_SOURCE_DIR}/../workloads/mover.png")
endif()
