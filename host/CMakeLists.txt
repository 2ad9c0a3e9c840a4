find_package(Boost 1.81 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED GLOBAL)

# Each layer is a folder, and the target graft_LAYER. It may include only itself and the layers
# before it, which tests/layers checks.
set(GRAFT_LAYERS
    base model os formats world assets input mods media levels worker session decoder report saves
    backend catalog net app tools editor cli
    CACHE INTERNAL "The host's layers, from the lowest")

# graft_add_program(TARGET PATH source...): a program that is at PATH under the game's prefix.
function(graft_add_program target path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET path FILENAME name)
    add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    install(TARGETS ${target} RUNTIME DESTINATION ${folder})
    if(WIN32)
        graft_add_resources(${target})
    endif()
endfunction()

foreach(layer IN LISTS GRAFT_LAYERS)
    add_subdirectory(${layer})
endforeach()

# These run once, or once a frame, and so gain nothing from a longer build.
foreach(layer IN ITEMS app cli decoder editor input net os report saves tools)
    target_compile_options(graft_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
foreach(layer IN ITEMS assets catalog formats levels mods session)
    target_compile_options(graft_${layer} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()

graft_add_program(graft bin/graft main.cpp)
target_link_libraries(graft PRIVATE graft_cli)
add_dependencies(graft graft_world_program graft_decoder)

if(WIN32)
    # The game opens no console. A shell prefers graft.com, which runs the game and waits for it.
    set_target_properties(graft PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(graft PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
    graft_add_program(graft_console bin/graft os/win32/console_main.cpp)
    set_target_properties(graft_console PROPERTIES SUFFIX .com PDB_NAME graft_console)
    target_include_directories(graft_console PRIVATE .)
    add_dependencies(graft graft_console)
else()
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/man/man6")
    add_custom_command(TARGET graft POST_BUILD
        COMMAND graft --manual > "${PROJECT_BINARY_DIR}/share/man/man6/graft.6"
        VERBATIM)
endif()
