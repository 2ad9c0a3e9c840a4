# Apart from the rest, since the decoder reads recordings too.
add_library(graft_recording_file STATIC replay/recording_file.cpp)
target_link_libraries(graft_recording_file PUBLIC graft_levels PRIVATE graft_formats)

add_library(graft_session STATIC
    answerer.cpp
    atlas_cache.cpp
    glyph_cache.cpp
    mod_settings.cpp
    plugin_notifier.cpp
    session.cpp
    supervisor.cpp
    history/timeline.cpp
    link/connection.cpp
    link/in_process_link.cpp
    link/process_link.cpp
    prediction/predictor.cpp
    prediction/smoother.cpp
    recovery/culprit.cpp
    recovery/recovery.cpp
    reload/live_reload.cpp
    reload/reload_trial.cpp
    replay/recording.cpp
    replay/replay_source.cpp
    replay/script_source.cpp)
target_link_libraries(graft_session
    PUBLIC graft_levels graft_recording_file graft_worker PRIVATE graft_formats graft_os_fonts)
