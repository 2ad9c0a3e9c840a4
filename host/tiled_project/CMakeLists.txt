add_library(graft_tiled_project STATIC
    classes.cpp
    icons.cpp
    json_file.cpp
    starter_map.cpp
    tiled_project.cpp
    tilesets.cpp)
target_link_libraries(graft_tiled_project PUBLIC graft_session PRIVATE graft_tools nlohmann_json::nlohmann_json)
