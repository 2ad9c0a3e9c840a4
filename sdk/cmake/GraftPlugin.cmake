# graft_add_plugin(NAME
#     SOURCES file...
#     [VERSION 1.0.0] [AUTHOR text] [DESCRIPTION text]
#     [REQUIRES plugin[>=version]...] [OPTIONAL plugin[>=version]...])
#
# Builds NAME.so at the top of the build folder, or in CMAKE_LIBRARY_OUTPUT_DIRECTORY if that is set.
function(graft_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "VERSION;AUTHOR;DESCRIPTION" "SOURCES;REQUIRES;OPTIONAL")
    set(call "graft_add_plugin(${name})")
    set(name_pattern "[A-Za-z0-9_][A-Za-z0-9_-]*")
    set(version_pattern "[0-9]+(\\.[0-9]+)?(\\.[0-9]+)?")
    if(DEFINED arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "${call}: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
    endif()
    if(NOT name MATCHES "^${name_pattern}$")
        message(FATAL_ERROR "${call}: a plugin's name is made of letters, digits, _ and -")
    endif()
    if(NOT DEFINED arg_SOURCES)
        message(FATAL_ERROR "${call}: SOURCES is missing")
    endif()
    if(NOT DEFINED arg_VERSION)
        set(arg_VERSION 0.0.0)
    elseif(NOT arg_VERSION MATCHES "^${version_pattern}$")
        message(FATAL_ERROR "${call}: VERSION must look like 1.2.3, not '${arg_VERSION}'")
    endif()

    set(manifest "name=${name}\nversion=${arg_VERSION}\n")
    foreach(key IN ITEMS AUTHOR DESCRIPTION)
        string(TOLOWER ${key} label)
        string(REGEX REPLACE "[\r\n]+" " " text "${arg_${key}}")
        string(APPEND manifest "${label}=${text}\n")
    endforeach()
    foreach(key IN ITEMS REQUIRES OPTIONAL)
        string(TOLOWER ${key} label)
        foreach(dependency IN LISTS arg_${key})
            string(REPLACE " " "" dependency "${dependency}")
            if(NOT dependency MATCHES "^${name_pattern}(>=${version_pattern})?$")
                message(FATAL_ERROR
                    "${call}: ${key} takes entries such as player or player>=1.2, not '${dependency}'")
            endif()
            string(APPEND manifest "${label}=${dependency}\n")
        endforeach()
    endforeach()

    # Every byte is escaped, so that no quote or backslash in the text can become code.
    string(HEX "${manifest}" hex)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(generated "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.graft")
    file(CONFIGURE OUTPUT "${generated}/graft_manifest.h"
        CONTENT "#define GRAFT_MANIFEST \"@escaped@\"\n" @ONLY)

    add_library(${name} MODULE ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE Graft::sdk)
    target_include_directories(${name} PRIVATE "${generated}")
    target_compile_options(${name} PRIVATE -g -ffp-contract=off $<$<CONFIG:>:-O2>)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    if(NOT CMAKE_LIBRARY_OUTPUT_DIRECTORY)
        # The generator expression keeps multi-config generators from adding a subfolder.
        set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")
    endif()
endfunction()
