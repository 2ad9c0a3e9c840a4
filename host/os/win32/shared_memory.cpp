#include "os/shared_memory.hpp"

#include "os/win32/api.hpp"

namespace graft::host {
namespace {

// Its size can never change, so the other process cannot make this one crash.
SystemHandle newMapping(std::size_t size) {
    SystemHandle mapping = owned(::CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE,
                                                      static_cast<DWORD>(size >> 32U),
                                                      static_cast<DWORD>(size), nullptr));
    if (!mapping.isOpen()) {
        throwSystemError("cannot make shared memory");
    }
    return mapping;
}

std::span<char> mapShared(const SystemHandle& mapping, std::size_t size) {
    void* address = ::MapViewOfFile(raw(mapping), FILE_MAP_READ | FILE_MAP_WRITE, 0, 0, size);
    if (address == nullptr) {
        throwSystemError("cannot map shared memory");
    }
    return {static_cast<char*>(address), size};
}

} // namespace

SharedMemory::SharedMemory(std::size_t size)
    : file(newMapping(size)), mapped(mapShared(file, size)) {}

SharedMemory::SharedMemory(const SystemHandle& handed, std::size_t size)
    : mapped(mapShared(handed, size)) {}

SharedMemory::~SharedMemory() {
    ::UnmapViewOfFile(mapped.data());
}

} // namespace graft::host
