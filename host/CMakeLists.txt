find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(XXHash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

# Each folder lists its own sources. A library may use only those above it.
add_library(graft_base STATIC
    base/text.cpp
    platform/descriptor.cpp
    platform/files.cpp)
target_include_directories(graft_base PUBLIC .)
target_link_libraries(graft_base PUBLIC Graft::sdk Boost::headers fmt::fmt PkgConfig::XXHash)

add_subdirectory(level)
add_subdirectory(input)
add_subdirectory(render)
add_subdirectory(platform/window)
