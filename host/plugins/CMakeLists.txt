pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET GLOBAL libzip)

add_library(graft_plugins STATIC
    archive.cpp
    lineup.cpp
    manifest.cpp
    plugin_file.cpp
    plugin_folders.cpp
    roster.cpp)
target_link_libraries(graft_plugins PUBLIC graft_base graft_process PRIVATE PkgConfig::LibZip)
