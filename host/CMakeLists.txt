find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(XXHash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
include(platform/sfml.cmake)

# Each folder lists its own sources. A library may use only those above it.
add_library(graft_base STATIC
    base/text.cpp
    platform/descriptor.cpp
    platform/durable_files.cpp
    platform/elf.cpp
    platform/files.cpp
    platform/folders.cpp
    platform/standard_output.cpp
    platform/stop_signal.cpp
    platform/temporary_folder.cpp
    platform/terminal.cpp)
target_compile_definitions(graft_base PRIVATE
    GRAFT_PLUGIN_DIR="${GRAFT_PLUGIN_DIR}"
    GRAFT_WORLD_PROGRAM="${GRAFT_WORLD_PROGRAM}"
    GRAFT_DECODER_PROGRAM="${GRAFT_DECODER_PROGRAM}"
    GRAFT_ASSET_DIR="${GRAFT_ASSET_DIR}")
target_include_directories(graft_base PUBLIC .)
target_link_libraries(graft_base PUBLIC Graft::sdk Boost::headers fmt::fmt PkgConfig::XXHash)

add_subdirectory(world)
add_subdirectory(search)
add_subdirectory(level)
add_subdirectory(input)
add_subdirectory(platform/process)
add_subdirectory(assets)
add_subdirectory(render)
add_subdirectory(platform/window)
add_subdirectory(plugins)
add_subdirectory(link)
add_subdirectory(session)
add_subdirectory(platform/audio)
add_subdirectory(audio)
add_subdirectory(decoder)
add_subdirectory(report)
add_subdirectory(saves)
add_subdirectory(inspector)
add_subdirectory(shell)
add_subdirectory(authoring)
add_subdirectory(tools)
add_subdirectory(tiled_project)
add_subdirectory(cli)

# These run once, or once a frame, and so gain nothing from a longer build.
foreach(part IN ITEMS authoring cli input inspector report saves shell tiled_project tools)
    target_compile_options(graft_${part} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
foreach(part IN ITEMS assets level link plugins session)
    target_compile_options(graft_${part} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()

add_executable(graft main.cpp)
target_link_libraries(graft PRIVATE graft_cli)
add_dependencies(graft graft_world_program graft_decoder_program)
set_target_properties(graft PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/man/man6")
add_custom_command(TARGET graft POST_BUILD
    COMMAND graft --manual > "${PROJECT_BINARY_DIR}/share/man/man6/graft.6"
    VERBATIM)
