find_package(CLI11 REQUIRED)

add_library(graft_cli STATIC
    arguments.cpp
    catalog_arguments.cpp
    commands.cpp
    design.cpp
    dev.cpp
    help.cpp
    mods.cpp
    online.cpp
    outputs.cpp
    plugin_list.cpp
    render.cpp
    run.cpp
    search_path.cpp)
target_compile_definitions(graft_cli PRIVATE GRAFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(graft_cli PUBLIC graft_app PRIVATE graft_editor CLI11::CLI11)
