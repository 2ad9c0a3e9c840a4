find_package(fmt REQUIRED GLOBAL)
pkg_check_modules(XXHash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

add_library(graft_base STATIC
    text.cpp)
target_include_directories(graft_base PUBLIC ..)
target_link_libraries(graft_base PUBLIC Graft::sdk Boost::headers fmt::fmt PkgConfig::XXHash)
