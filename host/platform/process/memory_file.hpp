// Files that live in memory, to hand to another process.
#pragma once

#include "platform/descriptor.hpp"

#include <cstddef>

namespace graft::host {

/// No one can change it, so a library loaded from it is safe from `cp` over the original.
[[nodiscard]] Descriptor sealedCopy(const std::string& label, std::string_view bytes);

/// Zeroed memory that two processes can map.
[[nodiscard]] Descriptor sharedMemory(std::size_t size);

/// A path by which another program can open one of this process's descriptors.
[[nodiscard]] std::string pathOf(const Descriptor& descriptor);

class Mapping {
public:
    Mapping(int descriptor, std::size_t bytes);
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;
    ~Mapping();

    [[nodiscard]] void* get() const { return address; }

private:
    void* address;
    std::size_t size;
};

} // namespace graft::host
