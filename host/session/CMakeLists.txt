find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)

# The decoder needs this part too.
add_library(graft_level_job STATIC level_job.cpp)
target_link_libraries(graft_level_job PUBLIC graft_level graft_render)

add_library(graft_session STATIC
    connection.cpp
    culprit.cpp
    edit_json.cpp
    gallery.cpp
    herald.cpp
    level_aliases.cpp
    level_file.cpp
    live_reload.cpp
    map_folder.cpp
    recording.cpp
    recording_file.cpp
    recovery.cpp
    replay_pilot.cpp
    script_pilot.cpp
    session.cpp
    supervisor.cpp
    timeline.cpp
    trial.cpp)
target_link_libraries(graft_session
    PUBLIC graft_input graft_level_job graft_link Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json)
