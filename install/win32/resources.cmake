# Resources are compiled in targets of their own, since windres cannot take every program's macros.
enable_language(RC)

# graft_add_manifest(TARGET): gives a program the manifest, which makes its narrow text UTF-8.
function(graft_add_manifest target)
    target_link_libraries(${target} PRIVATE graft_manifest)
endfunction()

set(folder "${CMAKE_CURRENT_LIST_DIR}")
file(CONFIGURE OUTPUT manifest.rc CONTENT "1 24 \"@folder@/graft.manifest\"\n")
add_library(graft_manifest OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/manifest.rc")
set_source_files_properties("${PROJECT_BINARY_DIR}/manifest.rc"
    PROPERTIES OBJECT_DEPENDS "${folder}/graft.manifest")

# graft_add_resources(TARGET): gives one of the game's programs the manifest, icon and version data.
function(graft_add_resources target)
    set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    get_target_property(name ${target} OUTPUT_NAME)
    # Task Manager shows this.
    string(REPLACE "graft" "Graft" description "${name}")
    string(REPLACE "-" " " description "${description}")
    configure_file("${folder}/program.rc.in" "${script}" @ONLY)
    set_source_files_properties("${script}"
        PROPERTIES OBJECT_DEPENDS "${folder}/graft.ico;${folder}/graft.manifest")
    add_library(${target}_resources OBJECT "${script}")
    target_link_libraries(${target} PRIVATE ${target}_resources)
endfunction()
