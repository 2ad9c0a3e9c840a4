// The misdeeds of the fixture plugins that need a call of Windows's.
#pragma once

#include "os/win32/api.hpp"

#include <string_view>

/// Writes where the world talks to the game, which is any pipe but those for printing.
inline int writeToChannel(std::string_view bytes) {
    DWORD written = 0;
    for (LONG number = 4; number < 0x1000 && written == 0; number += 4) {
        HANDLE handle = LongToHandle(number);
        if (::GetFileType(handle) == FILE_TYPE_PIPE &&
            handle != ::GetStdHandle(STD_OUTPUT_HANDLE) &&
            handle != ::GetStdHandle(STD_ERROR_HANDLE)) {
            ::WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
        }
    }
    return static_cast<int>(written);
}

/// As a debugger would.
inline int stopSelf() {
    return static_cast<int>(::SuspendThread(::GetCurrentThread()));
}

/// Takes memory that no allocator sees.
inline void* mapMemory(std::size_t size) {
    return ::VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}
