pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(FreeType REQUIRED IMPORTED_TARGET GLOBAL freetype2)

graft_add_program(graft_decoder ${GRAFT_DECODER_PROGRAM}
    decoder_main.cpp
    glyphs.cpp
    recording.cpp
    unzip.cpp
    ${GRAFT_SYSTEM}/source_lines.cpp)
target_link_libraries(graft_decoder PRIVATE
    graft_input graft_levels graft_recording_file PkgConfig::FreeType PkgConfig::LibZip PkgConfig::SndFile)
target_compile_definitions(graft_decoder PRIVATE $<$<BOOL:${GRAFT_SANITIZE}>:GRAFT_SANITIZE>)
if(NOT WIN32)
    pkg_check_modules(LibDw REQUIRED IMPORTED_TARGET libdw libelf)
    target_link_libraries(graft_decoder PRIVATE PkgConfig::LibDw)
endif()
