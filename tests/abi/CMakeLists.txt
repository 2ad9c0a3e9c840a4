# 1.0/ is the SDK as it was released, and files that the game stored. Neither they nor this plugin
# may ever change: they stand for what players have. It cannot see today's headers.
if(WIN32)
    # 1.0 had no Windows, so there the promise is only about the source.
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    graft_add_plugin(veteran SOURCES veteran.cpp)
else()
    add_library(veteran MODULE veteran.cpp)
    target_include_directories(veteran PRIVATE 1.0)
    set_target_properties(veteran PROPERTIES
        PREFIX "" CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

    # Its source must go on compiling with today's headers too.
    add_library(veteran_rebuilt OBJECT veteran.cpp)
    target_link_libraries(veteran_rebuilt PRIVATE Graft::sdk)
    target_compile_options(veteran_rebuilt PRIVATE -O0)
endif()
target_compile_options(veteran PRIVATE -O0)

graft_test(release SOURCES stored_test.cpp veteran_test.cpp LIBRARIES graft_app graft_test_rig)
add_dependencies(test_release veteran)
