graft_test(render SOURCES assets_test.cpp scene_test.cpp typeset_test.cpp LIBRARIES graft_render)
