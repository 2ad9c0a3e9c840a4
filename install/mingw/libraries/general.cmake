# The compiler's runtime, which is linked into every program and plugin.
install(FILES /usr/share/doc/mingw-w64-common/copyright
    DESTINATION share/notices RENAME mingw-w64.txt)
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION share/notices RENAME gcc.txt)
# Debian's notices refer to these by name.
install(FILES /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/GPL-2
    /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/LGPL-2.1
    DESTINATION share/notices/common-licenses)

# GCC 12.2 reads a narrow path in the C locale, though it writes one as UTF-8. Later versions read
# UTF-8. The class gets a new name, since libstdc++.a has the old one's virtual table.
find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ "${path_header}" original)
string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
    "struct _Utf8Cvt : std::codecvt_utf8_utf16<wchar_t>" corrected "${original}")
if(NOT corrected STREQUAL original)
    file(WRITE "${CMAKE_INSTALL_PREFIX}/include/bits/fs_path.h" "${corrected}")
endif()

source_package(fmtlib)
library(fmt FILES src/format.cc INCLUDES include HEADERS include/fmt/*.h UNDER fmt)
cmake_package(fmt fmt::fmt LIBRARIES fmt)

source_package(xxhash)
library(xxhash FILES xxhash.c HEADERS xxhash.h)
# It hashes the world.
target_compile_options(xxhash PRIVATE -O2)
pkg_config_file(libxxhash LIBRARIES xxhash)

source_package(utf8proc)
library(utf8proc FILES utf8proc.c DEFINES UTF8PROC_STATIC HEADERS utf8proc.h)
pkg_config_file(libutf8proc LIBRARIES utf8proc FLAGS -DUTF8PROC_STATIC)

source_package(pugixml)
library(pugixml FILES src/pugixml.cpp HEADERS src/*.hpp DEFINES PUGIXML_NO_XPATH)
cmake_package(pugixml pugixml::pugixml LIBRARIES pugixml DEFINES PUGIXML_NO_XPATH)

source_package(imgui)
library(imgui UNITY FILES imgui*.cpp misc/cpp/*.cpp EXCEPT imgui_demo INCLUDES .
    DEFINES IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_METRICS_WINDOW
        IMGUI_DISABLE_WIN32_DEFAULT_IME_FUNCTIONS IMGUI_DEFINE_MATH_OPERATORS
    HEADERS *.h misc/cpp/*.h UNDER imgui)

# Its portable code, for catalogues and online play, and the parts that sodium_init refers to.
source_package(libsodium)
string(APPEND source /src/libsodium)
configure_header(include/sodium/version.h.in sodium/version.h VERSION=${version}
    SODIUM_LIBRARY_VERSION_MAJOR=10 SODIUM_LIBRARY_VERSION_MINOR=3 SODIUM_LIBRARY_MINIMAL_DEF=)
library(sodium
    FILES sodium/*.c randombytes/*.c randombytes/sysrandom/*.c crypto_verify/*/*.c
        crypto_hash/*/cp/*.c crypto_sign/*.c crypto_sign/ed25519/*.c crypto_sign/ed25519/ref10/*.c
        crypto_core/ed25519/ref10/*.c crypto_core/salsa/ref/*.c crypto_pwhash/argon2/*.c
        crypto_generichash/blake2b/ref/*.c crypto_onetimeauth/poly1305/*.c
        crypto_onetimeauth/poly1305/donna/*.c crypto_scalarmult/curve25519/*.c
        crypto_scalarmult/curve25519/ref10/*.c crypto_stream/chacha20/*.c
        crypto_stream/chacha20/ref/*.c crypto_stream/salsa20/*.c crypto_stream/salsa20/ref/*.c
        crypto_aead/chacha20poly1305/*/*.c crypto_auth/*.c crypto_auth/hmacsha512*/*.c
        crypto_generichash/*.c crypto_generichash/blake2b/*.c crypto_kdf/*.c crypto_kdf/blake2b/*.c
        crypto_kx/*.c crypto_scalarmult/*.c
    EXCEPT ".*-(avx2|avx512f|sse41|ssse3)|argon2|argon2-encoding|pwhash_argon2id?|obsolete|version"
    INCLUDES include/sodium "${generated}/sodium"
    DEFINES CONFIGURED SODIUM_STATIC NATIVE_LITTLE_ENDIAN HAVE_TI_MODE WIN32_LEAN_AND_MEAN
    HEADERS include/sodium/*.h "${generated}/sodium/version.h" UNDER sodium)
install(FILES "${source}/include/sodium.h" DESTINATION include)
pkg_config_file(libsodium LIBRARIES sodium advapi32 FLAGS -DSODIUM_STATIC)
