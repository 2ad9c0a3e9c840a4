pkg_check_modules(Utf8Proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_library(graft_assets STATIC
    asset_folder.cpp
    watch_list.cpp
    data_files.cpp
    decoding.cpp
    file_names.cpp)
target_link_libraries(graft_assets PUBLIC graft_os PRIVATE PkgConfig::Utf8Proc)
