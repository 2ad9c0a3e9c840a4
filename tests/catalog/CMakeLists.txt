graft_test(catalog SANITIZED SOURCES formats_test.cpp plan_test.cpp LIBRARIES graft_catalog)

# These need Python's web server. tests/windows runs the Windows game against it.
if(NOT WIN32)
    add_library(rename_killer MODULE posix/rename_killer.cpp)
    graft_test(catalog_commands SOURCES posix/install_test.cpp posix/publish_test.cpp
        LIBRARIES graft_test_game graft_tools)
    add_dependencies(test_catalog_commands rename_killer)
    target_compile_definitions(test_catalog_commands PRIVATE
        RENAME_KILLER="$<TARGET_FILE:rename_killer>")
    set_tests_properties(catalog_commands PROPERTIES ENVIRONMENT no_proxy=127.0.0.1)
endif()
