add_library(graft_audio_module MODULE
    sfml_${GRAFT_SFML_MAJOR}.cpp
    speaker.cpp)
target_include_directories(graft_audio_module PRIVATE ../..)
target_link_libraries(graft_audio_module PRIVATE SFML::Audio)
if(GRAFT_SFML_MAJOR EQUAL 2)
    pkg_check_modules(OpenALSoft REQUIRED IMPORTED_TARGET openal)
    target_link_libraries(graft_audio_module PRIVATE PkgConfig::OpenALSoft)
endif()

cmake_path(GET GRAFT_PLUGIN_DIR PARENT_PATH module_dir)
set_target_properties(graft_audio_module PROPERTIES
    PREFIX ""
    OUTPUT_NAME audio
    CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${module_dir}")
install(TARGETS graft_audio_module LIBRARY DESTINATION ${module_dir})
