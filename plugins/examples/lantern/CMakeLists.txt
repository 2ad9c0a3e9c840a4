graft_add_plugin(lantern VERSION 1.0.0 SOURCES lantern.cpp
    ASSETS mod.toml icon.png art story.txt LEVELS levels)
