# Every destination is relative, so that the prefix can be moved. Plugins install themselves.
include(CMakePackageConfigHelpers)

install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets/" DESTINATION ${GRAFT_ASSET_DIR})
install(FILES ../README.md ../CHANGELOG.md ../CREDITS.md ../LICENSE DESTINATION share/doc/graft)
install(DIRECTORY ../docs DESTINATION share/doc/graft PATTERN make EXCLUDE)

if(WIN32)
    include(win32/packages.cmake)
else()
    include(debian/packages.cmake)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME sdk)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/sdk/include/" DESTINATION include)
graft_link_folder(sdk/include include)

# What `graft new` copies.
install(DIRECTORY "${PROJECT_SOURCE_DIR}/sdk/template" DESTINATION share/graft-sdk)
graft_link_folder(sdk/template share/graft-sdk/template)

# The package is written to the build folder too, so that a plugin can use that as its prefix.
set(package_dir lib/cmake/Graft)
set(built_package "${PROJECT_BINARY_DIR}/${package_dir}")
foreach(file IN ITEMS
        GraftConfig.cmake GraftCopyFiles.cmake GraftLinkWhole.cmake GraftMinGW.cmake
        GraftPlugin.cmake GraftRunTest.cmake GraftTest.cmake)
    configure_file("${PROJECT_SOURCE_DIR}/sdk/cmake/${file}" "${built_package}/${file}" COPYONLY)
    install(FILES "${built_package}/${file}" DESTINATION ${package_dir})
endforeach()
configure_file("${PROJECT_SOURCE_DIR}/sdk/cmake/link-whole.sh" "${built_package}/" COPYONLY)
install(PROGRAMS "${built_package}/link-whole.sh" DESTINATION ${package_dir})

write_basic_package_version_file("${built_package}/GraftConfigVersion.cmake"
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${built_package}/GraftConfigVersion.cmake" DESTINATION ${package_dir})

install(TARGETS graft_sdk EXPORT GraftTargets)
install(EXPORT GraftTargets NAMESPACE Graft:: DESTINATION ${package_dir})
export(EXPORT GraftTargets NAMESPACE Graft:: FILE "${built_package}/GraftTargets.cmake")

set(CPACK_PACKAGE_NAME graft)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
