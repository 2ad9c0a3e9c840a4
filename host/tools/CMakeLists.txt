add_library(graft_tools STATIC
    arena.cpp
    check.cpp
    cost.cpp
    difference.cpp
    output_file.cpp
    pack.cpp
    private_paths.cpp
    progress_line.cpp
    solve.cpp
    workout.cpp
    zip_writer.cpp)
target_link_libraries(graft_tools PUBLIC graft_plugins PRIVATE graft_audio graft_authoring graft_report PkgConfig::LibZip)
