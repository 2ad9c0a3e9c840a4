add_library(graft_tools STATIC
    output_file.cpp
    pack.cpp
    private_paths.cpp
    progress_line.cpp
    solve.cpp
    zip_writer.cpp
    authoring/auto_builder.cpp
    authoring/debugger.cpp
    authoring/new_project.cpp
    authoring/plain_path.cpp
    authoring/project.cpp
    authoring/source_watch.cpp
    check/arena.cpp
    check/check.cpp
    check/cost.cpp
    check/determinism_check.cpp
    check/difference.cpp
    tiled/classes.cpp
    tiled/icons.cpp
    tiled/json_file.cpp
    tiled/starter_map.cpp
    tiled/tiled_project.cpp
    tiled/tilesets.cpp)
target_link_libraries(graft_tools PUBLIC graft_report PRIVATE graft_formats PkgConfig::LibZip)
