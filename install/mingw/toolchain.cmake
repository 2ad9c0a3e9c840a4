# Cross-compiles for 64-bit Windows with MinGW-w64, against the libraries that install/windows built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# Debian's other flavour, win32, has no std::thread in GCC 12.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(GRAFT_WINDOWS_LIBRARIES "${CMAKE_CURRENT_LIST_DIR}/../../build/windows-libraries"
    CACHE PATH "The prefix of the libraries for Windows")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES GRAFT_WINDOWS_LIBRARIES)
# The link's target changes with the libraries, and so then does every command that uses them.
file(REAL_PATH "${GRAFT_WINDOWS_LIBRARIES}" graft_libraries)

# Nothing of this system's own may be found but its programs.
set(CMAKE_FIND_ROOT_PATH "${graft_libraries}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${graft_libraries}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
set(PKG_CONFIG_USE_CMAKE_PREFIX_PATH OFF)

# MinGW's own archiver and linker take minutes over objects with many inline functions. Plugins are
# small, and are linked as anyone's are.
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fno-use-linker-plugin \"-B${CMAKE_CURRENT_LIST_DIR}/lld\"")

# For every target, since it may hold a corrected header of the C++ library.
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${graft_libraries}/include")
