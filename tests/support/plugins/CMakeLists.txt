# Plugins that exist to be tested. Tests copy them into a mods folder of their own.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

graft_add_plugin(saboteur VERSION 1.0.0 SOURCES saboteur.cpp)
graft_add_plugin(bystander VERSION 1.0.0 SOURCES bystander.cpp)
graft_add_plugin(follower VERSION 1.0.0 SOURCES bystander.cpp REQUIRES saboteur)
graft_add_plugin(mischief VERSION 1.0.0 SOURCES mischief.cpp)
graft_add_plugin(tinkerer VERSION 1.0.0 SOURCES tinkerer.cpp)
graft_add_plugin(counter VERSION 1.0.0 SOURCES counter.cpp)
graft_add_plugin(revised VERSION 2.0.0 SOURCES counter.cpp)
graft_add_plugin(unbound VERSION 3.0.0 SOURCES counter.cpp)
target_compile_definitions(revised PRIVATE REVISED)
target_compile_definitions(unbound PRIVATE UNBOUND)

add_custom_target(fixture_plugins)
add_dependencies(fixture_plugins saboteur bystander follower mischief tinkerer counter revised unbound)
