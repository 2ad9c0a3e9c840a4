add_library(graft_saves STATIC
    durable_file.cpp
    key_migration.cpp
    profile.cpp
    save_data.cpp
    settings.cpp
    shares.cpp
    splits.cpp
    toml_table.cpp)
target_link_libraries(graft_saves PUBLIC graft_formats)
