target_sources(graft_os PRIVATE
    win32/api.cpp
    win32/durable_files.cpp
    win32/files.cpp
    win32/heap.cpp
    win32/library.cpp
    win32/library_header.cpp
    win32/process/app_container.cpp
    win32/process/channel.cpp
    win32/process/child.cpp
    win32/process/confined_process.cpp
    win32/process/crash_handler.cpp
    win32/process/heap_accounts.cpp
    win32/process/imports.cpp
    win32/process/parent_process.cpp
    win32/process/probe.cpp
    win32/process/sandbox.cpp
    win32/shared_memory.cpp
    win32/standard_output.cpp
    win32/system.cpp
    win32/temporary_folder.cpp
    win32/thread_end.cpp)
# Boost.DLL would otherwise declare parts of <windows.h> again.
target_compile_definitions(graft_os PRIVATE BOOST_USE_WINDOWS_H NOMINMAX WIN32_LEAN_AND_MEAN)
target_link_libraries(graft_os PRIVATE advapi32 ws2_32)

# These need the desktop's libraries, which a confined process cannot load. They are apart so that
# it does not link them.
add_library(graft_os_desktop STATIC
    win32/desktop.cpp
    win32/folders.cpp
    win32/stop_request.cpp
    win32/terminal.cpp
    win32/tool.cpp)
target_compile_definitions(graft_os_desktop PRIVATE $<TARGET_PROPERTY:graft_os,COMPILE_DEFINITIONS>)
target_link_libraries(graft_os_desktop PRIVATE graft_os ole32 shell32 user32 uuid)
target_link_libraries(graft_os INTERFACE graft_os_desktop)
