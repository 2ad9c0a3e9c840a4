# Finds SFML 2.5, 2.6 or 3, under the names that 3 has: SFML::Graphics and SFML::Audio.
# The newer major version wins, unless -DSFML_DIR=FOLDER chooses.

# The versions spell their components differently, and a search for the wrong one forgets SFML_DIR.
block(PROPAGATE chosen_sfml)
    set(PACKAGE_VERSION "")
    include("${SFML_DIR}/SFMLConfigVersion.cmake" OPTIONAL)
    set(chosen_sfml "${PACKAGE_VERSION}")
endblock()
if(NOT chosen_sfml MATCHES "^2\\.")
    find_package(SFML 3 QUIET GLOBAL COMPONENTS Graphics Audio)
endif()
if(NOT SFML_FOUND)
    find_package(SFML 2.5 REQUIRED GLOBAL COMPONENTS graphics audio)
    add_library(SFML::Graphics ALIAS sfml-graphics)
    add_library(SFML::Audio ALIAS sfml-audio)
endif()
set(GRAFT_SFML_MAJOR ${SFML_VERSION_MAJOR} CACHE INTERNAL "Of the SFML in use")
