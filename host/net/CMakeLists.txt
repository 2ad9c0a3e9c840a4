add_library(graft_net STATIC
    guest_game.cpp
    guest_lobby.cpp
    host_game.cpp
    host_guests.cpp
    input_log.cpp
    invitation.cpp
    messages.cpp
    net_game.cpp
    offer.cpp
    received_content.cpp
    transport/message_channel.cpp
    transport/cipher.cpp
    transport/endpoint.cpp
    transport/guest_endpoint.cpp
    transport/host_endpoint.cpp
    transport/relay.cpp
    transport/udp_socket.cpp)
target_compile_definitions(graft_net PRIVATE GRAFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(graft_net PUBLIC graft_catalog graft_report PRIVATE PkgConfig::Sodium)

if(WIN32)
    target_link_libraries(graft_net PRIVATE ws2_32 mswsock)
    set_source_files_properties(transport/udp_socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
