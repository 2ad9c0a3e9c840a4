graft_test(document SANITIZED SOURCES edits_test.cpp level_text_test.cpp LIBRARIES graft_editor)
graft_test(editor SOURCES screen_test.cpp LIBRARIES graft_editor graft_test_game)
add_dependencies(test_editor graft shipped_plugins saboteur)
