# The options of the compiler and the linker, for everything in the game's build. Floating point must
# be SSE2's, with no fused multiply-adds, or the world's hashes would depend on the CPU.

if(MSVC)
    set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
    add_compile_options(/fp:precise /W3 /bigobj /utf-8 /permissive- /Zc:__cplusplus)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        add_compile_options(/clang:-ffp-contract=off)
    else()
        add_compile_options(/Zc:preprocessor)
    endif()
else()
    add_compile_options(-ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
        -Wimplicit-fallthrough
        "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>")
endif()
if(GRAFT_WERROR)
    add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()

# Windows would give a program a stack of 1 or 2 MiB, where Linux gives 8.
set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
if(MSVC)
    # The manifest is among each program's resources.
    add_link_options("$<${is_program}:/STACK:8388608;/MANIFEST:NO>")
elseif(MINGW)
    # A unity build can have more sections than an ordinary object file holds.
    add_compile_options(-pipe -Wa,-mbig-obj)
    add_link_options(-static "$<${is_program}:LINKER:--stack,8388608>"
        LINKER:--gc-sections,--dynamicbase,--high-entropy-va,--nxcompat,--no-insert-timestamp)
endif()

if(GRAFT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()
if(GRAFT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
