add_library(graft_report STATIC
    console.cpp
    desync_report.cpp
    difference.cpp
    dump.cpp
    fault_report.cpp
    print_limiter.cpp
    state_folder.cpp)
target_link_libraries(graft_report PUBLIC graft_session PRIVATE graft_formats)
