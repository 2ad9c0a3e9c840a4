graft_test(world SANITIZED
    SOURCES
        cooperation_test.cpp
        cues_test.cpp
        dialog_test.cpp
        drawing_test.cpp
        growth_test.cpp
        lasting_test.cpp
        life_test.cpp
        lights_test.cpp
        map_test.cpp
        motion_test.cpp
        property_test.cpp
        rig.cpp
        scenes_test.cpp
        settings_test.cpp
        shortcuts_test.cpp
        snapshot_test.cpp
        solids_test.cpp
        variants_test.cpp
    LIBRARIES graft_levels graft_world)
