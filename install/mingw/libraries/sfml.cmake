# Its system, window and graphics modules. The game draws its own text, so FreeType is not needed.
source_package(libsfml)
set(folders System System/Win32 Window Window/Win32 Graphics)
list(TRANSFORM folders REPLACE ".+" "src/SFML/\\0/*.cpp")
# The game has its own copy of stb_image, and SFML reads no file for it.
library(sfml UNITY FILES ${folders} EXCEPT "EGLCheck|EglContext|Font|Text"
    INCLUDES include src extlibs/headers/glad/include extlibs/headers/stb_image extlibs/headers/vulkan
        "${CMAKE_INSTALL_PREFIX}/include/stb"
    DEFINES SFML_STATIC UNICODE _UNICODE STB_IMAGE_STATIC STB_IMAGE_WRITE_STATIC STBI_ONLY_BMP)
compile_apart(sfml "GlContext|RenderTextureImplFBO|SleepImpl|Texture|VertexBuffer|Wgl.*|Window")
install(DIRECTORY "${source}/include/SFML" DESTINATION include)
cmake_package(SFML sfml-graphics LIBRARIES sfml SYSTEM gdi32 opengl32 winmm DEFINES SFML_STATIC)
