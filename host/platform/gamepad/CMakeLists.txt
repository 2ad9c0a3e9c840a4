pkg_check_modules(Sdl2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.24)

graft_add_module(gamepad SOURCES sdl_gamepads.cpp LIBRARIES Graft::sdk PkgConfig::Sdl2)

add_library(graft_gamepad STATIC gamepad_thread.cpp)
target_link_libraries(graft_gamepad PUBLIC graft_input graft_module)
add_dependencies(graft_gamepad graft_gamepad_module)
