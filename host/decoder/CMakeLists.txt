pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(LibDw REQUIRED IMPORTED_TARGET libdw libelf)

add_executable(graft_decoder_program
    decoder_main.cpp
    recording.cpp
    source_lines.cpp
    unzip.cpp)
target_link_libraries(graft_decoder_program PRIVATE
    graft_level_job graft_synthesis PkgConfig::LibDw PkgConfig::LibZip PkgConfig::SndFile)
target_compile_options(graft_decoder_program PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(graft_decoder_program PRIVATE $<$<BOOL:${GRAFT_SANITIZE}>:GRAFT_SANITIZE>)
cmake_path(GET GRAFT_DECODER_PROGRAM PARENT_PATH folder)
cmake_path(GET GRAFT_DECODER_PROGRAM FILENAME name)
set_target_properties(graft_decoder_program PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
install(TARGETS graft_decoder_program RUNTIME DESTINATION ${folder})
