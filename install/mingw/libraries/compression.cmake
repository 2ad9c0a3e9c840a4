# Debian has zlib ready made. Its import library is left behind, so that no program needs the DLL.
set(mingw /usr/x86_64-w64-mingw32)
install(FILES ${mingw}/include/zconf.h ${mingw}/include/zlib.h DESTINATION include)
install(FILES ${mingw}/lib/libz.a DESTINATION lib)
install(FILES /usr/share/doc/libz-mingw-w64-dev/copyright DESTINATION share/notices RENAME zlib.txt)

source_package(libzstd)
library(zstd FILES lib/common/*.c lib/decompress/*.c lib/compress/*.c
    DEFINES ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE ZSTD_NO_INTRINSICS
    HEADERS lib/zstd.h lib/zstd_errors.h)
# Only tests compress.
file(GLOB compressor "${source}/lib/compress/*.c")
set_source_files_properties(${compressor} PROPERTIES COMPILE_OPTIONS -O0)
pkg_config_file(libzstd LIBRARIES zstd)

source_package(bzip2)
library(bz2 UNITY
    FILES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
    DEFINES WIN32_LEAN_AND_MEAN)
set(bzip2_source "${source}")

# Its own build files are used, since they generate code in a way that differs between versions.
source_package(libzip)
include(ExternalProject)
set(unwanted BUILD_DOC BUILD_EXAMPLES BUILD_OSSFUZZ BUILD_REGRESS BUILD_SHARED_LIBS BUILD_TOOLS
    ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL
    ENABLE_WINDOWS_CRYPTO ENABLE_ZSTD)
list(TRANSFORM unwanted REPLACE ".+" "-D\\0=OFF")
ExternalProject_Add(zip SOURCE_DIR "${source}" DEPENDS bz2
    CMAKE_ARGS --log-level=ERROR -Wno-dev --no-warn-unused-cli ${unwanted}
        "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}"
        "-DGRAFT_WINDOWS_LIBRARIES=${GRAFT_WINDOWS_LIBRARIES}"
        "-DCMAKE_INSTALL_PREFIX=${CMAKE_INSTALL_PREFIX}"
        "-DCMAKE_C_FLAGS=-O1 -w -DWIN32_LEAN_AND_MEAN"
        -DZLIB_INCLUDE_DIR=${mingw}/include -DZLIB_LIBRARY=${mingw}/lib/libz.a
        "-DBZIP2_INCLUDE_DIR=${bzip2_source}" "-DBZIP2_LIBRARIES=$<TARGET_FILE:bz2>")
pkg_config_file(libzip LIBRARIES zip bz2 z advapi32)
