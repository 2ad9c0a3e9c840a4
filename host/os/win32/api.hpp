// The Windows API, and what every user of it needs.
#pragma once

#include "os/system_handle.hpp"

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include <string>

namespace graft::host {

/// Not open if the call that gave `handle` failed, whichever way it says so.
[[nodiscard]] inline SystemHandle owned(HANDLE handle) {
    return SystemHandle{handle != nullptr ? ::HandleToLong(handle) : -1};
}

[[nodiscard]] inline HANDLE raw(const SystemHandle& handle) {
    return ::LongToHandle(handle.get());
}

/// Null if the library has no such function.
template <class Function> [[nodiscard]] Function* functionIn(HMODULE library, const char* name) {
    return reinterpret_cast<Function*>(
        reinterpret_cast<void (*)()>(::GetProcAddress(library, name)));
}

/// Virus scanners, indexers and backup programs hold a file for a moment after it is written.
bool whenFree(DWORD otherSignOfUse, const auto& attempt) {
    constexpr DWORD longestWait = 2048; // milliseconds, so about four seconds in all
    for (DWORD wait = 1; !attempt(); wait *= 2) {
        const DWORD cause = ::GetLastError();
        if ((cause != ERROR_SHARING_VIOLATION && cause != otherSignOfUse) || wait > longestWait) {
            return false;
        }
        ::Sleep(wait);
    }
    return true;
}

/// False, with the last error set, if it could not write everything.
bool writeAll(HANDLE file, std::string_view bytes);

/// In the words that Linux has for it, where there are any.
[[nodiscard]] std::string meaningOfError(DWORD code);

/// Throws an Error of `what`, followed by what the code means.
[[noreturn]] void throwSystemError(const std::string& what, DWORD code = ::GetLastError());

} // namespace graft::host
