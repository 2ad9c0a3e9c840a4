add_library(graft_fairness STATIC blind_spots.cpp playthrough.cpp windows.cpp)
target_include_directories(graft_fairness PUBLIC ..)
target_compile_definitions(graft_fairness PUBLIC
    GRAFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GRAFT_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(graft_fairness PUBLIC graft_levels graft_worker)
add_dependencies(graft_fairness graft_decoder shipped_plugins)

graft_test_program(fairness main.cpp)
target_link_libraries(fairness PRIVATE graft_fairness)

graft_test(fairness SOURCES fairness_test.cpp LIBRARIES graft_fairness)
