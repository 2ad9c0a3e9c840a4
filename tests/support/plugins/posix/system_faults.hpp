// The misdeeds of the fixture plugins that need a call of Linux's.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <string_view>

/// Writes where the world talks to the game.
inline int writeToChannel(std::string_view bytes) {
    return static_cast<int>(::write(3, bytes.data(), bytes.size()));
}

/// As a debugger would.
inline int stopSelf() {
    return std::raise(SIGSTOP);
}

/// Takes memory that no allocator sees.
inline void* mapMemory(std::size_t size) {
    return ::mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
}
