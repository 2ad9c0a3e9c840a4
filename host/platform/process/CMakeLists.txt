pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET GLOBAL libseccomp)

add_library(graft_process STATIC
    child.cpp
    crash_handler.cpp
    desktop.cpp
    heap.cpp
    memory_file.cpp
    sandbox.cpp
    tool.cpp
    trust.cpp)
target_link_libraries(graft_process PUBLIC graft_base PRIVATE PkgConfig::Seccomp ${CMAKE_DL_LIBS})
