include(CMakePackageConfigHelpers)

# source_package(NAME): sets `source` to the package's folder, `version` to its upstream version, and
# `generated` to a folder for its configuration. It also installs the package's licence notice.
function(source_package name)
    set(source "${SOURCES}/${name}")
    set(generated "${PROJECT_BINARY_DIR}/generated/${name}")
    file(STRINGS "${source}/debian/changelog" heading LIMIT_COUNT 1)
    string(REGEX REPLACE "^[^(]*\\(([0-9]+:)?([0-9.]+).*" "\\2" version "${heading}")
    install(FILES "${source}/debian/copyright" DESTINATION share/notices RENAME ${name}.txt)
    return(PROPAGATE source generated version)
endfunction()

# library(NAME [UNITY] FILES glob... [EXCEPT regex] [INCLUDES folder...] [DEFINES macro...]
#     [HEADERS glob... [UNDER folder]]): builds and installs libNAME.a. Paths start from `source`.
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UNITY" "EXCEPT;UNDER" "FILES;INCLUDES;DEFINES;HEADERS")
    foreach(paths IN ITEMS arg_FILES arg_INCLUDES arg_HEADERS)
        list(TRANSFORM ${paths} PREPEND "${source}/" REGEX "^[^/]")
    endforeach()
    file(GLOB files ${arg_FILES})
    if(arg_EXCEPT)
        list(FILTER files EXCLUDE REGEX "/(${arg_EXCEPT})\\.c(pp)?$")
    endif()
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PRIVATE "${generated}" ${arg_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${arg_UNITY})
    install(TARGETS ${name})
    if(arg_HEADERS)
        file(GLOB headers ${arg_HEADERS})
        install(FILES ${headers} DESTINATION include/${arg_UNDER})
    endif()
endfunction()

# compile_apart(LIBRARY REGEX): keeps files whose private names clash out of the library's one unit.
function(compile_apart name regex)
    get_target_property(files ${name} SOURCES)
    list(FILTER files INCLUDE REGEX "/(${regex})\\.c(pp)?$")
    set_source_files_properties(${files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# configure_header(TEMPLATE OUTPUT NAME[=VALUE]...): fills in a package's own template.
function(configure_header template output)
    foreach(setting IN LISTS ARGN)
        if(setting MATCHES "^([^=]+)=(.*)$")
            set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
        else()
            set(${setting} 1)
        endif()
    endforeach()
    configure_file("${source}/${template}" "${generated}/${output}")
endfunction()

# pkg_config_file(NAME LIBRARIES name... [FLAGS flag...]): for pkg_check_modules.
function(pkg_config_file name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;FLAGS")
    list(JOIN arg_LIBRARIES " -l" libraries)
    list(JOIN arg_FLAGS " " flags)
    file(WRITE "${generated}/${name}.pc"
        "prefix=\${pcfiledir}/../..\nName: ${name}\nDescription: ${name}\nVersion: ${version}\n"
        "Libs: -L\${prefix}/lib -l${libraries}\nCflags: -I\${prefix}/include ${flags}\n")
    install(FILES "${generated}/${name}.pc" DESTINATION lib/pkgconfig)
endfunction()

# cmake_package(NAME TARGET [LIBRARIES name...] [SYSTEM name...] [DEFINES macro...] [UNDER folder]):
# for find_package(NAME), which then gives TARGET. Further calls add targets to the package.
function(cmake_package name target)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "UNDER" "LIBRARIES;SYSTEM;DEFINES")
    set(folder "${PROJECT_BINARY_DIR}/packages/${name}")
    set(prefix "\${CMAKE_CURRENT_LIST_DIR}/../../..")
    list(TRANSFORM arg_LIBRARIES REPLACE ".+" "\"${prefix}/lib/lib\\0.a\"")
    list(JOIN arg_LIBRARIES " " libraries)
    list(JOIN arg_SYSTEM " " system)
    list(JOIN arg_DEFINES " " defines)
    file(APPEND "${folder}/${name}Config.cmake"
        "if(NOT TARGET ${target})\n"
        "    add_library(${target} INTERFACE IMPORTED)\n"
        "    target_link_libraries(${target} INTERFACE ${libraries} ${system})\n"
        "    target_include_directories(${target} INTERFACE \"${prefix}/include/${arg_UNDER}\")\n"
        "    target_compile_definitions(${target} INTERFACE ${defines})\n"
        "endif()\n")
    write_basic_package_version_file("${folder}/${name}ConfigVersion.cmake"
        VERSION ${version} COMPATIBILITY SameMajorVersion)
    install(DIRECTORY "${folder}" DESTINATION lib/cmake)
endfunction()
