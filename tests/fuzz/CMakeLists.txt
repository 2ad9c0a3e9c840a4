# In every configuration, so that .ci/lint compiles it.
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL readers.cpp)
target_link_libraries(fuzz_entry PUBLIC graft_input graft_saves nlohmann_json::nlohmann_json)
if(NOT GRAFT_FUZZ)
    return()
endif()

# Some readers are in libraries that need a whole world, so only their files are built.
set(host "${PROJECT_SOURCE_DIR}/host")
add_executable(fuzz_readers
    "${host}/audio/effect_file.cpp"
    "${host}/audio/notation.cpp"
    "${host}/audio/tone.cpp"
    "${host}/audio/tune_file.cpp"
    "${host}/session/edit_json.cpp"
    "${host}/session/recording.cpp"
    "${host}/session/recording_file.cpp")
target_link_libraries(fuzz_readers PRIVATE fuzz_entry)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
