# graft_add_test(NAME
#     LEVEL file [INPUT script] [TICKS count] [SEED number] [PLUGINS folder...]
#     EXPECT "subject operator value"...)
#
# A CTest test that plays the level headless with this project's plugins, and checks the last state.
function(graft_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LEVEL;INPUT;TICKS;SEED" "PLUGINS;EXPECT")
    set(call "graft_add_test(${name})")
    if(DEFINED arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "${call}: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
    endif()
    foreach(key IN ITEMS LEVEL EXPECT)
        if(NOT DEFINED arg_${key})
            message(FATAL_ERROR "${call}: ${key} is missing")
        endif()
    endforeach()
    if(NOT DEFINED arg_INPUT AND NOT DEFINED arg_TICKS)
        message(FATAL_ERROR "${call}: it needs INPUT or TICKS, or it would never end")
    endif()

    set(arguments play "${arg_LEVEL}" --headless --dump -)
    foreach(key IN ITEMS INPUT TICKS SEED)
        if(DEFINED arg_${key})
            string(TOLOWER "--${key}" option)
            list(APPEND arguments ${option} "${arg_${key}}")
        endif()
    endforeach()

    set(built "${CMAKE_BINARY_DIR}")
    if(CMAKE_LIBRARY_OUTPUT_DIRECTORY)
        get_filename_component(built "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}" ABSOLUTE
            BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    endif()
    set(plugins "")
    foreach(folder IN LISTS arg_PLUGINS ITEMS "${built}")
        list(APPEND plugins --plugins "${folder}")
    endforeach()

    string(MD5 id "${name}")
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/graft-tests/${id}")
    file(WRITE "${folder}/test.cmake"
        "set(arguments [==[${arguments}]==])\n"
        "set(plugins [==[${plugins}]==])\n"
        "set(expectations [==[${arg_EXPECT}]==])\n")
    add_test(NAME "${name}"
        COMMAND "${CMAKE_COMMAND}" "-DGRAFT=$<TARGET_FILE:Graft::graft>" "-DFOLDER=${folder}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/GraftRunTest.cmake"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    # The game here cannot load a library for another system.
    if(NOT CMAKE_SYSTEM_NAME STREQUAL CMAKE_HOST_SYSTEM_NAME)
        set_tests_properties("${name}" PROPERTIES DISABLED ON)
    endif()
    # Called in a function, enable_testing would not outlast it.
    cmake_language(DEFER CALL enable_testing)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL enable_testing)
endfunction()
