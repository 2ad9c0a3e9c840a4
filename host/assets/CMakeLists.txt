pkg_check_modules(Utf8Proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_library(graft_assets STATIC
    asset_folder.cpp
    data_files.cpp
    decoding.cpp
    file_names.cpp
    sheet_job.cpp
    sheet_reader.cpp
    watch_list.cpp)
target_link_libraries(graft_assets PUBLIC graft_os PRIVATE graft_formats PkgConfig::Utf8Proc)
