# 1.0/ is the SDK as it was released. Neither it nor this plugin may ever change: they stand for the
# plugins that players have. It is not linked to Graft::sdk, so it cannot see today's headers.
add_library(veteran MODULE veteran.cpp)
target_include_directories(veteran PRIVATE 1.0)
set_target_properties(veteran PROPERTIES
    PREFIX "" CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(veteran PRIVATE -O0)

target_sources(test_tools PRIVATE veteran_test.cpp)
add_dependencies(test_tools veteran)
