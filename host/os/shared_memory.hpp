// Memory that the game and one of its processes both see.
#pragma once

#include "os/system_handle.hpp"

#include <cstddef>
#include <span>

namespace graft::host {

class SharedMemory {
public:
    /// New, and full of zeros. Throws an Error.
    explicit SharedMemory(std::size_t size);
    /// That which a parent process has handed over. It cannot be handed on.
    SharedMemory(const SystemHandle& handed, std::size_t size);
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;
    ~SharedMemory();

    [[nodiscard]] std::span<char> bytes() const { return mapped; }
    [[nodiscard]] const SystemHandle& handle() const { return file; }

private:
    SystemHandle file;
    std::span<char> mapped;
};

} // namespace graft::host
