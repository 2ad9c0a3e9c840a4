# Its system, window and graphics modules. The game draws its own text, so its fonts are left out.
source_package(libsfml)
set(folders System System/Win32 Window Window/Win32 Graphics)
list(TRANSFORM folders REPLACE ".+" "src/SFML/\\0/*.cpp")
# Debian's SFML 2.6 takes these headers from the system.
file(MAKE_DIRECTORY "${generated}")
foreach(folder IN ITEMS vk_video vulkan)
    file(CREATE_LINK /usr/include/${folder} "${generated}/${folder}" SYMBOLIC)
endforeach()
# The game has its own copy of stb_image, and SFML reads no file for it.
library(sfml UNITY FILES ${folders} EXCEPT "EGLCheck|EglContext|Font|Text"
    INCLUDES include src extlibs/headers/glad/include extlibs/headers/stb_image /usr/include/stb
    DEFINES SFML_STATIC UNICODE _UNICODE STB_IMAGE_IMPLEMENTATION= STB_IMAGE_STATIC STBI_ONLY_BMP
        STB_IMAGE_WRITE_IMPLEMENTATION= STB_IMAGE_WRITE_STATIC)
compile_apart(sfml
    "ClipboardImpl|GlContext|RenderTextureImplFBO|SleepImpl|Texture|VertexBuffer|Wgl.*|Window")
install(DIRECTORY "${source}/include/SFML" DESTINATION include)
cmake_package(SFML sfml-graphics LIBRARIES sfml SYSTEM gdi32 opengl32 winmm DEFINES SFML_STATIC)
