add_library(graft_model STATIC
    setting.cpp
    manifest.cpp)
target_link_libraries(graft_model PUBLIC graft_base)
