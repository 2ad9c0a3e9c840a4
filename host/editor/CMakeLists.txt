add_library(graft_editor STATIC
    editor_screen.cpp
    editor_state.cpp
    proof_keeper.cpp
    document/document.cpp
    document/edits.cpp
    document/level_writer.cpp
    document/review.cpp
    document/selection_edits.cpp
    document/things.cpp
    files/drafts.cpp
    files/level_folder.cpp
    files/level_pack.cpp
    files/open_level.cpp
    ui/canvas.cpp
    ui/commands.cpp
    ui/file_dialogs.cpp
    ui/handles.cpp
    ui/level_panel.cpp
    ui/overlays.cpp
    ui/palette_panel.cpp
    ui/property_panel.cpp
    ui/scrollbars.cpp
    ui/share_dialog.cpp
    ui/status_bar.cpp
    worlds/preview.cpp
    worlds/prover.cpp
    worlds/type_survey.cpp)
target_link_libraries(graft_editor PUBLIC graft_app graft_tools)

# A stroke in a level of a million cells must show within a frame.
set_source_files_properties(document/document.cpp document/level_writer.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
