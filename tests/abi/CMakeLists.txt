# Each numbered folder has the SDK as it was released, and files that the game stored. Neither they nor
# the veterans may ever change: they stand for what players have.

# add_veteran(NAME RELEASE): a plugin that cannot see today's headers.
function(add_veteran name release)
    if(WIN32 AND release STREQUAL "1.0")
        # 1.0 had no Windows, so there the promise is only about the source.
        set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        graft_add_plugin(${name} SOURCES ${name}.cpp)
    else()
        add_library(${name} MODULE ${name}.cpp)
        target_include_directories(${name} PRIVATE ${release})
        set_target_properties(${name} PROPERTIES
            PREFIX "" CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_link_options(${name} PRIVATE $<$<BOOL:${MINGW}>:-static>)

        # Its source must go on compiling with today's headers too.
        add_library(${name}_rebuilt OBJECT ${name}.cpp)
        target_link_libraries(${name}_rebuilt PRIVATE Graft::sdk)
        target_compile_options(${name}_rebuilt PRIVATE -O0)
    endif()
    target_compile_options(${name} PRIVATE -O0)
    add_dependencies(test_release ${name})
endfunction()

graft_test(release SOURCES stored_test.cpp veteran_test.cpp veteran_1_1_test.cpp
    LIBRARIES graft_app graft_test_rig)
add_veteran(veteran 1.0)
add_veteran(veteran_1_1 1.1)
