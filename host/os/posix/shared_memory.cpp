#include "os/shared_memory.hpp"

#include "os/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace graft::host {
namespace {

// Its size is sealed, or the other process could make this one crash by shrinking it.
Descriptor newMemoryFile(std::size_t size) {
    Descriptor file{::memfd_create("graft", MFD_CLOEXEC | MFD_ALLOW_SEALING)};
    if (!file.isOpen() || ::ftruncate(file.get(), static_cast<off_t>(size)) != 0 ||
        ::fcntl(file.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) != 0) {
        throwSystemError("cannot make shared memory");
    }
    return file;
}

std::span<char> mapShared(const Descriptor& file, std::size_t size) {
    void* address = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
    if (address == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr)
        throwSystemError("cannot map shared memory");
    }
    return {static_cast<char*>(address), size};
}

} // namespace

SharedMemory::SharedMemory(std::size_t size)
    : file(newMemoryFile(size)), mapped(mapShared(file, size)) {}

SharedMemory::SharedMemory(const SystemHandle& handed, std::size_t size)
    : mapped(mapShared(handed, size)) {}

SharedMemory::~SharedMemory() {
    ::munmap(mapped.data(), mapped.size());
}

} // namespace graft::host
