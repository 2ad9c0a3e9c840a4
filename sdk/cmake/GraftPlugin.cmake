# Windows has no C++ runtime of its own, so there a plugin would not load without this.
option(GRAFT_STATIC_RUNTIME "Link the C++ runtime into each plugin, hidden, for sharing" ${WIN32})

# graft_add_plugin(NAME
#     SOURCES file...
#     [ASSETS file-or-folder...] [LEVELS file-or-folder...]
#     [VERSION 1.0.0] [AUTHOR text] [DESCRIPTION text]
#     [TITLE text] [ICON file] [HOMEPAGE https://...] [TAGS text...]
#     [REQUIRES plugin[>=version]...] [OPTIONAL plugin[>=version]...]
#     [INCOMPATIBLE plugin[<version]...])
#
# Builds NAME.so or NAME.dll at the top of the build folder, or in CMAKE_LIBRARY_OUTPUT_DIRECTORY if
# that is set, and copies the assets and levels beside it. It installs as the folder PREFIX/NAME.
# A mod.toml and replace/ beside the CMakeLists.txt are copied too, without being named.
function(graft_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "VERSION;AUTHOR;DESCRIPTION;TITLE;ICON;HOMEPAGE"
        "SOURCES;ASSETS;LEVELS;REQUIRES;OPTIONAL;INCOMPATIBLE;TAGS")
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

    foreach(other IN LISTS arg_INCOMPATIBLE)
        string(REPLACE " " "" other "${other}")
        if(NOT other MATCHES "^${name_pattern}(<${version_pattern})?$")
            message(FATAL_ERROR
                "${call}: INCOMPATIBLE takes entries such as rope or \"rope<2.0\", not '${other}'")
        endif()
        string(APPEND manifest "incompatible=${other}\n")
    endforeach()
    if(DEFINED arg_HOMEPAGE AND NOT arg_HOMEPAGE MATCHES "^https?://[^ \t\r\n\"\\]+$")
        message(FATAL_ERROR "${call}: HOMEPAGE must start with https:// or http://, and have no spaces")
    endif()
    if(DEFINED arg_ICON)
        list(APPEND arg_ASSETS "${arg_ICON}")
        get_filename_component(icon "${arg_ICON}" ABSOLUTE)
        file(RELATIVE_PATH arg_ICON "${CMAKE_CURRENT_SOURCE_DIR}" "${icon}")
    endif()
    foreach(key IN ITEMS TITLE ICON HOMEPAGE)
        if(DEFINED arg_${key})
            string(TOLOWER ${key} label)
            string(REGEX REPLACE "[\r\n]+" " " text "${arg_${key}}")
            string(APPEND manifest "${label}=${text}\n")
        endif()
    endforeach()
    foreach(tag IN LISTS arg_TAGS)
        string(REGEX REPLACE "[\r\n]+" " " text "${tag}")
        string(APPEND manifest "tag=${text}\n")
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
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    if(NOT CMAKE_LIBRARY_OUTPUT_DIRECTORY)
        # The generator expression keeps multi-config generators from adding a subfolder.
        set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")
    endif()

    if(MSVC)
        _graft_add_msvc_options(${name})
    else()
        _graft_add_gnu_options(${name})
    endif()
    if(GRAFT_STATIC_RUNTIME)
        _graft_link_runtime(${name} "${generated}")
    endif()
    # Graft's own build has plugins that are not to be installed.
    string(COMPARE EQUAL "${GRAFT_BUILDS_GAME}" "" installs)
    if(installs)
        install(TARGETS ${name} LIBRARY DESTINATION ${name})
    endif()
    _graft_add_mod_files(arg_ASSETS "${installs}")
    if((DEFINED arg_LEVELS OR "levels" IN_LIST arg_ASSETS) AND installs)
        _graft_add_tiled_project(arg_ASSETS)
    endif()
    # Even with none, since an earlier build may have copied some.
    if(DEFINED arg_ASSETS OR DEFINED arg_LEVELS OR EXISTS "${generated}/files.cmake")
        _graft_add_files(${name} "${generated}" "${installs}" "${arg_ASSETS}" "${arg_LEVELS}")
    endif()
endfunction()

# With a mod.toml, the project is laid out as a mod with no code is.
function(_graft_add_mod_files assets watches)
    set(names mod.toml picture.jpg picture.png replace)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/mod.toml")
        list(APPEND names art data fonts icon.png levels music sounds text)
    endif()
    set(options "")
    if(watches)
        set(options CONFIGURE_DEPENDS)
    endif()
    string(REGEX REPLACE "([][*?])" "[\\1]" literal "${CMAKE_CURRENT_SOURCE_DIR}")
    set(found "")
    foreach(name IN LISTS names)
        file(GLOB match RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${options} "${literal}/${name}")
        list(APPEND found ${match})
    endforeach()
    if(NOT found STREQUAL "")
        list(APPEND found ${${assets}})
        list(REMOVE_DUPLICATES found)
        set(${assets} "${found}" PARENT_SCOPE)
    endif()
endfunction()

# Fused multiply-adds would make a plugin's results depend on the CPU.
function(_graft_add_gnu_options name)
    target_compile_options(${name} PRIVATE -g -ffp-contract=off $<$<CONFIG:>:-O2>)
    if(MINGW)
        # With no time in it, the same source gives the same file.
        target_link_options(${name} PRIVATE LINKER:--gc-sections,--no-insert-timestamp)
    endif()
    # The shell's script is the more exact: CMake 3.25 takes an argument such as a bare -L for its own.
    set(launcher sh "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/link-whole.sh")
    if(CMAKE_HOST_WIN32)
        set(launcher "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/GraftLinkWhole.cmake" --)
    endif()
    foreach(language IN ITEMS C CXX)
        if(NOT CMAKE_${language}_LINKER_LAUNCHER)
            set_property(TARGET ${name} PROPERTY ${language}_LINKER_LAUNCHER ${launcher})
        endif()
    endforeach()
endfunction()

function(_graft_add_msvc_options name)
    target_compile_options(${name} PRIVATE /utf-8 /Z7 /fp:precise $<$<CONFIG:>:/O2>)
    if("${CMAKE_C_COMPILER_ID}${CMAKE_CXX_COMPILER_ID}" MATCHES Clang)
        target_compile_options(${name} PRIVATE /clang:-ffp-contract=off)
    endif()
    # An incremental link pads the manifest's section. The DLL names its PDB without the folder.
    target_link_options(${name} PRIVATE /DEBUG /INCREMENTAL:NO /OPT:REF /PDBALTPATH:${name}.pdb)
endfunction()

function(_graft_link_runtime name generated)
    if(MINGW)
        target_link_options(${name} PRIVATE -static) # which takes in libwinpthread too
    elseif(WIN32)
        set_property(TARGET ${name} PROPERTY MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
    else()
        # Any symbol left visible would bind to the game's own copy of the runtime, not to this one.
        file(CONFIGURE OUTPUT "${generated}/exports.map"
            CONTENT "{ global: graft_plugin_entry; local: *; };\n")
        # With clang's -stdlib=libc++, -static-libstdc++ means libc++. -Wl would split a path at commas.
        target_link_options(${name} PRIVATE "$<$<LINK_LANGUAGE:CXX>:-static-libstdc++>" -static-libgcc
            -Xlinker "--version-script=${generated}/exports.map")
    endif()
endfunction()

# A project above the levels gives them their class defaults, so players need it too.
function(_graft_add_tiled_project assets)
    string(REGEX REPLACE "([][*?])" "[\\1]" literal "${CMAKE_CURRENT_SOURCE_DIR}")
    file(GLOB found RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
        "${literal}/[!.]*.tiled-project" "${literal}/graft/written.json"
        "${literal}/graft/objecttypes.json")
    set(${assets} ${${assets}} ${found} PARENT_SCOPE)
endfunction()

function(_graft_add_files name generated installs ASSETS LEVELS)
    set(sources "")
    set(destinations "")
    foreach(kind IN ITEMS ASSETS LEVELS)
        foreach(entry IN LISTS ${kind})
            set(call "graft_add_plugin(${name}): ${kind} ${entry}")
            get_filename_component(source "${entry}" ABSOLUTE)
            file(RELATIVE_PATH destination "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
            if(NOT EXISTS "${source}")
                message(FATAL_ERROR "${call}: there is no such file or folder")
            endif()
            if(kind STREQUAL "LEVELS" AND NOT destination MATCHES "^levels(/|$)")
                # The game looks for levels nowhere else.
                set(destination levels)
                if(NOT IS_DIRECTORY "${source}")
                    cmake_path(GET source FILENAME file)
                    set(destination "levels/${file}")
                endif()
            elseif(destination MATCHES "^(\\.\\.(/|$)|$)")
                message(FATAL_ERROR "${call}: must be inside the folder of this CMakeLists.txt")
            endif()
            list(APPEND sources "${source}")
            list(APPEND destinations "${destination}")
        endforeach()
    endforeach()

    set(list "${generated}/files.cmake")
    file(WRITE "${list}"
        "set(sources [==[${sources}]==])\nset(destinations [==[${destinations}]==])\n")
    # A target of its own, so that a changed image is copied without a relink.
    add_custom_target(${name}_files
        COMMAND "${CMAKE_COMMAND}" "-DLIST=${list}" "-DFOLDER=$<TARGET_FILE_DIR:${name}>"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/GraftCopyFiles.cmake"
        COMMENT "Copying the assets and levels of ${name}"
        VERBATIM)
    add_dependencies(${name} ${name}_files)

    if(installs)
        foreach(source destination IN ZIP_LISTS sources destinations)
            if(IS_DIRECTORY "${source}")
                install(DIRECTORY "${source}/" DESTINATION "${name}/${destination}"
                    PATTERN ".*" EXCLUDE PATTERN "#*" EXCLUDE PATTERN "*~" EXCLUDE
                    REGEX "[.]tiled-session$|/graft/run[.](sh|ps1)$" EXCLUDE)
            else()
                cmake_path(GET destination PARENT_PATH parent)
                install(FILES "${source}" DESTINATION "${name}/${parent}")
            endif()
        endforeach()
    endif()
endfunction()
