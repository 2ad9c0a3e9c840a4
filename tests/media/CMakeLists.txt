graft_test(media SANITIZED
    SOURCES assets_test.cpp lights_test.cpp scene_test.cpp strings_test.cpp typeset_test.cpp
    POSIX_SOURCES posix/language_test.cpp
    LIBRARIES graft_formats graft_media ZLIB::ZLIB)

graft_test(sound SOURCES mixer_test.cpp synthesis_test.cpp LIBRARIES graft_media)
