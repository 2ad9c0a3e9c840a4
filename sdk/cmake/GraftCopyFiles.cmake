# Run with `cmake -P` on every build: makes the files beside a plugin's library match the project's.
#   LIST    a file that sets `sources` and `destinations`, the latter relative to FOLDER
#   FOLDER  the library's folder
cmake_minimum_required(VERSION 3.25)
include("${LIST}")

set(copies "")
set(read "")
function(copy source destination)
    set(copy "${FOLDER}/${destination}")
    file(REAL_PATH "${source}" real_source)
    file(REAL_PATH "${copy}" real_copy)
    set(read "${read}${source}\n" PARENT_SCOPE)
    if(real_source STREQUAL real_copy)
        return() # the build folder is the project's
    endif()
    cmake_path(GET copy PARENT_PATH parent)
    file(MAKE_DIRECTORY "${parent}")
    # An untouched file must keep its time, or a running game would load it again.
    file(COPY_FILE "${source}" "${copy}" ONLY_IF_DIFFERENT)
    set(copies ${copies} "${destination}" PARENT_SCOPE)
endfunction()

foreach(source destination IN ZIP_LISTS sources destinations)
    if(IS_DIRECTORY "${source}")
        string(REGEX REPLACE "([][*?])" "[\\1]" literal "${source}")
        file(GLOB_RECURSE names RELATIVE "${source}" "${literal}/*")
        # Hidden files and backups are editors' own.
        list(FILTER names EXCLUDE REGEX "(^|/)[.#]|~$")
        foreach(name IN LISTS names)
            # These name the author's folders.
            if(NOT "/${destination}/${name}" MATCHES "[.]tiled-session$|/graft/run[.](sh|ps1)$")
                copy("${source}/${name}" "${destination}/${name}")
            endif()
        endforeach()
    else()
        copy("${source}" "${destination}")
    endif()
endforeach()

# What an earlier build copied and the project no longer has would hide a missing asset.
if(EXISTS "${LIST}.copied")
    file(READ "${LIST}.copied" earlier)
    foreach(name IN LISTS earlier)
        if(NOT name IN_LIST copies)
            file(REMOVE "${FOLDER}/${name}")
        endif()
    endforeach()
endif()
file(WRITE "${LIST}.copied" "${copies}")
# So that no output of `graft dev` or `graft pack` replaces one of them.
file(WRITE "${LIST}.read" "${read}")
