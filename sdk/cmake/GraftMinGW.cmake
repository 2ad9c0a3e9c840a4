# A toolchain file that builds plugins for Windows on Linux, with MinGW-w64. `graft pack` uses it.
#   cmake -S . -B build-windows --toolchain PREFIX/lib/cmake/Graft/GraftMinGW.cmake
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# Debian has two builds, and only the one that ends in -posix has std::mutex.
set(graft_target x86_64-w64-mingw32)
find_program(CMAKE_C_COMPILER NAMES ${graft_target}-gcc-posix ${graft_target}-gcc REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES ${graft_target}-g++-posix ${graft_target}-g++ REQUIRED)

# Linux's libraries and headers must not be found. Graft's own package serves both systems.
list(APPEND CMAKE_FIND_ROOT_PATH /usr/${graft_target} /usr/${graft_target}/sys-root/mingw)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
