# Run by CPack on the staged files: makes the installer. CPack's own NSIS script would need an
# administrator.
set(stage "${CPACK_TEMPORARY_DIRECTORY}")
string(REGEX REPLACE "([][*?])" "[\\1]" literal "${stage}")
file(GLOB_RECURSE paths LIST_DIRECTORIES ON RELATIVE "${stage}" "${literal}/*")

# A folder comes before what is in it, so the reverse order empties it before removing it.
set(add "")
set(remove "")
foreach(path IN LISTS paths)
    string(REPLACE "/" "\\" source "${path}")
    string(REPLACE "$" "$$" target "${source}")
    if(IS_DIRECTORY "${stage}/${path}")
        string(APPEND add "CreateDirectory \"$INSTDIR\\${target}\"\n")
        string(PREPEND remove "RMDir \"$INSTDIR\\${target}\"\n")
    else()
        string(APPEND add "File \"/oname=$INSTDIR\\${target}\" \"${source}\"\n")
        string(PREPEND remove "Delete \"$INSTDIR\\${target}\"\n")
    endif()
endforeach()
set(lists "${CPACK_TOPLEVEL_DIRECTORY}/files.nsh")
file(WRITE "${lists}" "!macro AddFiles\n${add}!macroend\n!macro RemoveFiles\n${remove}!macroend\n")

set(CPACK_EXTERNAL_BUILT_PACKAGES "${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe")
execute_process(COMMAND makensis -V2 -WX -NOCD -INPUTCHARSET UTF8
        "-DVERSION=${CPACK_PACKAGE_VERSION}" "-DICON=${CMAKE_CURRENT_LIST_DIR}/graft.ico"
        "-DLISTS=${lists}" "-DOUTPUT=${CPACK_EXTERNAL_BUILT_PACKAGES}"
        "${CMAKE_CURRENT_LIST_DIR}/installer.nsi"
    WORKING_DIRECTORY "${stage}" COMMAND_ERROR_IS_FATAL ANY)
