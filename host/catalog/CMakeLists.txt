pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)

add_library(graft_catalog STATIC
    catalogs.cpp
    change_plan.cpp
    descriptions.cpp
    file_transaction.cpp
    index_file.cpp
    installer.cpp
    inventory.cpp
    missing_mods.cpp
    mod_list.cpp
    pictures.cpp
    records.cpp
    search.cpp
    signing.cpp
    zip_writer.cpp
    net/${GRAFT_SYSTEM}/http.cpp
    net/download.cpp)
target_link_libraries(graft_catalog PUBLIC graft_media graft_mods PRIVATE PkgConfig::LibZip PkgConfig::Sodium)

if(WIN32)
    target_link_libraries(graft_catalog PRIVATE winhttp)
    set_source_files_properties(net/win32/http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    pkg_check_modules(Curl REQUIRED IMPORTED_TARGET libcurl>=7.87)
    graft_add_module(http SOURCES net/posix/curl_module.cpp LIBRARIES PkgConfig::Curl)
endif()
