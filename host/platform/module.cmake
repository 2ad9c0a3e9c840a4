# Libraries that the game loads on demand: see module.hpp.
include_guard(GLOBAL)

add_library(graft_module STATIC "${CMAKE_CURRENT_LIST_DIR}/module.cpp")
target_compile_definitions(graft_module PRIVATE BOOST_DLL_USE_STD_FS)
target_compile_options(graft_module PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(graft_module PUBLIC graft_base PRIVATE ${CMAKE_DL_LIBS})

# graft_add_module(NAME SOURCES file... LIBRARIES target...): the target graft_NAME_module.
function(graft_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    set(target graft_${name}_module)
    cmake_path(GET GRAFT_PLUGIN_DIR PARENT_PATH folder)
    add_library(${target} MODULE ${arg_SOURCES})
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/host")
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${name}
        CXX_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    install(TARGETS ${target} LIBRARY DESTINATION ${folder})
endfunction()
