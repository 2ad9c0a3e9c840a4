# Run by CPack on the staged files: adds what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

function(compress file)
    execute_process(COMMAND gzip -9n "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

foreach(component IN ITEMS game sdk)
    string(TOUPPER ${component} upper)
    set(package "${CPACK_DEBIAN_${upper}_PACKAGE_NAME}")
    set(root "${CPACK_TEMPORARY_DIRECTORY}/${component}")
    set(doc "${root}/usr/share/doc/${package}")
    configure_file("${CMAKE_CURRENT_LIST_DIR}/../../LICENSE" "${doc}/copyright" COPYONLY)
    configure_file("${CMAKE_CURRENT_LIST_DIR}/changelog.in" "${doc}/changelog" @ONLY)
    compress("${doc}/changelog")
    if(component STREQUAL "game")
        compress("${root}/usr/share/man/man6/graft.6")
        file(REMOVE "${doc}/LICENSE")
        file(CREATE_LINK copyright "${doc}/LICENSE" SYMBOLIC)
        configure_file("${CMAKE_CURRENT_LIST_DIR}/lintian-overrides"
            "${root}/usr/share/lintian/overrides/graft" COPYONLY)
    endif()
    # Whatever the packager's umask.
    execute_process(COMMAND chmod -R u=rwX,go=rX "${root}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
