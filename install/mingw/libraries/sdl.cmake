# For gamepads and sound. The video driver stays, since DirectInput needs its hidden window.
source_package(libsdl2)
set(config "#include \"SDL_platform.h\"\n#define HAVE_LIBC 1\n#include \"SDL_config_windows.h\"\n")
foreach(feature IN ITEMS SENSOR_WINDOWS VIDEO_DRIVER_DUMMY VIDEO_OPENGL VIDEO_OPENGL_EGL
        VIDEO_OPENGL_ES2 VIDEO_OPENGL_WGL VIDEO_RENDER_D3D VIDEO_RENDER_D3D11 VIDEO_RENDER_D3D12
        VIDEO_RENDER_OGL VIDEO_RENDER_OGL_ES2 VIDEO_VULKAN)
    string(APPEND config "#undef SDL_${feature}\n")
endforeach()
foreach(feature IN ITEMS LEAN_AND_MEAN RENDER_DISABLED SENSOR_DISABLED)
    string(APPEND config "#define SDL_${feature} 1\n")
endforeach()
# MinGW-w64 10 lacks this header. XInput reads the same pads.
string(APPEND config "#if !__has_include(<windows.gaming.input.h>)\n"
    "#undef HAVE_WINDOWS_GAMING_INPUT_H\n#undef SDL_JOYSTICK_WGI\n#endif\n")
file(CONFIGURE OUTPUT "${source}/include/SDL_config.h" CONTENT "${config}")

set(folders . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm
    core/windows cpuinfo events file haptic haptic/windows hidapi joystick joystick/hidapi
    joystick/virtual joystick/windows loadso/windows locale locale/windows render sensor stdlib thread
    thread/windows timer timer/windows video video/windows)
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
# Without the table of every function, through which another SDL could replace this one.
library(SDL2 FILES ${folders} src/thread/generic/SDL_syscond.c
    EXCEPT "SDL_(d3dmath|egl|vulkan_utils|windowsopengl|windowsopengles|windowsvulkan|yuv_sw)"
    INCLUDES include DEFINES SDL_dynapi_h_ SDL_DYNAMIC_API=0 HEADERS include/*.h UNDER SDL2)
target_precompile_headers(SDL2 PRIVATE
    "${source}/src/SDL_internal.h" "${source}/src/core/windows/SDL_windows.h" <SDL.h>)
cmake_package(SDL2 SDL2::SDL2 LIBRARIES SDL2 UNDER SDL2
    SYSTEM gdi32 imm32 ole32 oleaut32 setupapi shell32 user32 uuid version winmm)
