add_library(graft_model STATIC
    manifest.cpp)
target_link_libraries(graft_model PUBLIC graft_base)
