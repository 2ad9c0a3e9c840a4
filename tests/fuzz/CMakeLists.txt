# In every configuration, so that .ci/lint compiles it.
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL readers.cpp)
target_link_libraries(fuzz_entry PUBLIC graft_net graft_saves graft_session)
if(GRAFT_FUZZ)
    add_executable(fuzz_readers)
    target_link_libraries(fuzz_readers PRIVATE fuzz_entry)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()
