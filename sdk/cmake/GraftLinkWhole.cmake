# Does what link-whole.sh does, where there is no shell:
#   cmake -P GraftLinkWhole.cmake -- LINKER ARGUMENT...
cmake_minimum_required(VERSION 3.25)

# A list would split an argument at each semicolon, so the command refers to them one by one.
set(command "")
set(previous "")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 4 ${last})
    if(previous STREQUAL "-o")
        set(output "${CMAKE_ARGV${index}}")
        string(APPEND command " \"\${CMAKE_ARGV${index}}.part\"")
    else()
        string(APPEND command " \"\${CMAKE_ARGV${index}}\"")
    endif()
    set(previous "${CMAKE_ARGV${index}}")
endforeach()

cmake_language(EVAL CODE "execute_process(COMMAND ${command} RESULT_VARIABLE status)")
if(NOT status EQUAL 0)
    message(FATAL_ERROR "The linker failed (${status}).")
endif()
if(DEFINED output)
    file(RENAME "${output}.part" "${output}")
endif()
