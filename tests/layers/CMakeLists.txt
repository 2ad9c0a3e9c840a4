graft_test(layers SOURCES layers_test.cpp)
list(JOIN GRAFT_LAYERS "/" layers)
target_compile_definitions(test_layers PRIVATE GRAFT_LAYERS="${layers}")
