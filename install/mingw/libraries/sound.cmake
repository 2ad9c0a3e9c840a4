# libsndfile, which takes Xiph's four libraries together or not at all.
source_package(libogg)
library(ogg FILES src/*.c INCLUDES include)
set(xiph "${source}/include")

source_package(libvorbis)
library(vorbis FILES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisfile" INCLUDES include lib ${xiph})
list(APPEND xiph "${source}/include")

source_package(flac)
library(FLAC UNITY FILES src/libFLAC/*.c src/share/win_utf8_io/*.c
    EXCEPT ".*_intrin_.*|metadata_iterators|ogg_.*"
    INCLUDES include src/libFLAC/include
    DEFINES FLAC__NO_DLL FLAC__NO_ASM FLAC__HAS_OGG=0 HAVE_FSEEKO HAVE_INTTYPES_H HAVE_LROUND=1
        HAVE_STDINT_H WIN32_LEAN_AND_MEAN "PACKAGE_VERSION=\"${version}\"")
compile_apart(FLAC "stream_(de|en)coder")
# The game refuses FLAC files before they reach it.
target_compile_options(FLAC PRIVATE -O0)
list(APPEND xiph "${source}/include")

source_package(opus)
library(opus UNITY FILES celt/*.c silk/*.c silk/float/*.c src/*.c EXCEPT ".*_(compare|demo)"
    INCLUDES include celt silk silk/float DEFINES OPUS_BUILD VAR_ARRAYS HAVE_LRINT HAVE_LRINTF)
compile_apart(opus "celt_(de|en)coder")
# libsndfile looks for its headers in a folder named opus.
file(COPY "${source}/include/" DESTINATION "${generated}/opus")
list(APPEND xiph "${generated}")

source_package(libsndfile)
set(features CALLOC CEIL EXTERNAL_XIPH_LIBS FLOOR FMOD FREE FSTAT GETTIMEOFDAY GMTIME IMMINTRIN_H
    INTTYPES_H IO_H LOCALTIME LRINT LRINTF LROUND LSEEK MALLOC OPEN READ REALLOC SNPRINTF SSIZE_T
    STDBOOL_H STDINT_H STDLIB_H STRING_H SYS_TIME_H SYS_TYPES_H UNISTD_H VSNPRINTF WRITE)
list(TRANSFORM features PREPEND HAVE_)
configure_header(src/config.h.cmake config.h ${features} COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN
    OS_IS_WIN32 USE_WINDOWS_API PACKAGE_NAME=libsndfile CPACK_PACKAGE_VERSION_FULL=${version})
library(sndfile FILES src/*.c src/ALAC/*.c src/G72x/*.c src/GSM610/*.c EXCEPT "new|test_.*|.*_test"
    INCLUDES include src ${xiph}
    DEFINES FLAC__NO_DLL WIN32_LEAN_AND_MEAN SIZEOF_INT64_T=8 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8
        SIZEOF_WCHAR_T=2
    HEADERS include/sndfile.h)
# Only the code that converts the usual kinds of sample is worth optimising.
target_compile_options(sndfile PRIVATE -O0)
file(GLOB converters "${source}/src/float32.c" "${source}/src/pcm.c" "${source}/src/ogg_vorbis.c")
set_source_files_properties(${converters} PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(sndfile PRIVATE "${source}/src/sfconfig.h" <immintrin.h>)
pkg_config_file(sndfile LIBRARIES sndfile FLAC opus vorbis ogg)
