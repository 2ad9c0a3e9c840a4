add_library(graft_authoring STATIC
    auto_builder.cpp
    debugger.cpp
    new_project.cpp
    plain_path.cpp
    project.cpp
    source_watch.cpp)
target_link_libraries(graft_authoring PUBLIC graft_session)
