pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET GLOBAL libseccomp)
pkg_check_modules(FontConfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig)

target_sources(graft_os PRIVATE
    posix/child.cpp
    posix/confined_process.cpp
    posix/crash_handler.cpp
    posix/descriptor.cpp
    posix/desktop.cpp
    posix/durable_files.cpp
    posix/files.cpp
    posix/folders.cpp
    posix/heap.cpp
    posix/library.cpp
    posix/library_header.cpp
    posix/parent_process.cpp
    posix/sandbox.cpp
    posix/shared_memory.cpp
    posix/standard_output.cpp
    posix/stop_request.cpp
    posix/system.cpp
    posix/temporary_folder.cpp
    posix/terminal.cpp
    posix/thread_end.cpp
    posix/tool.cpp)
target_compile_definitions(graft_os PRIVATE BOOST_PROCESS_USE_STD_FS)
target_link_libraries(graft_os PRIVATE PkgConfig::Seccomp)
target_link_libraries(graft_os_fonts PRIVATE PkgConfig::FontConfig)
# Apart, so that the sandboxed programs do not link them.
set_source_files_properties(posix/desktop.cpp posix/tool.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# It takes the place of the C library's allocator. The sanitizers have an allocator of their own.
if(NOT GRAFT_SANITIZE)
    target_sources(graft_heap_accounts INTERFACE posix/heap_accounts.cpp)
endif()
