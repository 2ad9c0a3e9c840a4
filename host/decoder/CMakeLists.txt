pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(LibDw REQUIRED IMPORTED_TARGET libdw libelf)

graft_add_program(graft_decoder ${GRAFT_DECODER_PROGRAM}
    decoder_main.cpp
    recording.cpp
    unzip.cpp
    posix/source_lines.cpp)
target_link_libraries(graft_decoder PRIVATE
    graft_levels PkgConfig::LibDw PkgConfig::LibZip PkgConfig::SndFile)
target_compile_definitions(graft_decoder PRIVATE $<$<BOOL:${GRAFT_SANITIZE}>:GRAFT_SANITIZE>)
