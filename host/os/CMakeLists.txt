add_library(graft_os STATIC
    common/crash_writer.cpp
    common/files.cpp
    common/module.cpp
    common/pe_file.cpp
    common/trust.cpp)
target_compile_definitions(graft_os PRIVATE
    BOOST_DLL_USE_STD_FS
    GRAFT_PLUGIN_DIR="${GRAFT_PLUGIN_DIR}"
    GRAFT_WORLD_PROGRAM="${GRAFT_WORLD_PROGRAM}${CMAKE_EXECUTABLE_SUFFIX}"
    GRAFT_DECODER_PROGRAM="${GRAFT_DECODER_PROGRAM}${CMAKE_EXECUTABLE_SUFFIX}"
    GRAFT_ASSET_DIR="${GRAFT_ASSET_DIR}")
target_link_libraries(graft_os PUBLIC graft_model Threads::Threads PRIVATE ${CMAKE_DL_LIBS})

# What only the world's program may link.
add_library(graft_heap_accounts INTERFACE)

# Apart, so that the sandboxed programs do not load its library.
add_library(graft_os_fonts STATIC ${GRAFT_SYSTEM}/fonts.cpp)
target_link_libraries(graft_os_fonts PUBLIC graft_os)

include(${GRAFT_SYSTEM}/sources.cmake)
