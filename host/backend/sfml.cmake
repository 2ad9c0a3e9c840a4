# Finds SFML 2.5, 2.6 or 3, under the name that 3 has: SFML::Graphics.
# The newer major version wins, unless -DSFML_DIR=FOLDER chooses.

if(WIN32)
    set(SFML_STATIC_LIBRARIES ON)
endif()

# The versions spell their components differently, and a search for the wrong one forgets SFML_DIR.
block(PROPAGATE chosen_sfml)
    set(PACKAGE_VERSION "")
    include("${SFML_DIR}/SFMLConfigVersion.cmake" OPTIONAL)
    set(chosen_sfml "${PACKAGE_VERSION}")
endblock()
if(NOT chosen_sfml MATCHES "^2\\.")
    find_package(SFML 3 QUIET GLOBAL COMPONENTS Graphics)
endif()
if(NOT SFML_FOUND)
    find_package(SFML 2.5 REQUIRED GLOBAL COMPONENTS graphics)
    add_library(SFML::Graphics ALIAS sfml-graphics)
endif()
set(GRAFT_SFML_MAJOR ${SFML_VERSION_MAJOR} CACHE INTERNAL "Of the SFML in use")
