add_library(graft_input STATIC
    bindings.cpp
    controls.cpp
    key_names.cpp
    local_players.cpp
    pad_mappings.cpp
    script.cpp)
target_link_libraries(graft_input PUBLIC graft_assets PRIVATE graft_formats)
