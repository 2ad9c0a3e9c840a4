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
    recovery/culprit.cpp
    recovery/recovery.cpp
    reload/live_reload.cpp
    reload/reload_trial.cpp
    replay/recording.cpp
    replay/recording_file.cpp
    replay/replay_source.cpp
    replay/script_source.cpp)
target_link_libraries(graft_session PUBLIC graft_levels graft_worker PRIVATE graft_formats graft_os_fonts)
