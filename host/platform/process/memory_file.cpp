#include "platform/process/memory_file.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace graft::host {
namespace {

constexpr int sizeSeals = F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL;

Descriptor memoryFile(const std::string& label) {
    return Descriptor{::memfd_create(label.c_str(), MFD_CLOEXEC | MFD_ALLOW_SEALING)};
}

} // namespace

Descriptor sealedCopy(const std::string& label, std::string_view bytes) {
    Descriptor file = memoryFile(label);
    if (!file.isOpen() || !writeAll(file.get(), bytes) ||
        ::fcntl(file.get(), F_ADD_SEALS, sizeSeals | F_SEAL_WRITE) != 0) {
        throwSystemError("cannot make a private copy of it");
    }
    return file;
}

Descriptor sharedMemory(std::size_t size) {
    Descriptor file = memoryFile("graft");
    if (!file.isOpen() || ::ftruncate(file.get(), static_cast<off_t>(size)) != 0 ||
        ::fcntl(file.get(), F_ADD_SEALS, sizeSeals) != 0) {
        throwSystemError("cannot make shared memory");
    }
    return file;
}

std::string pathOf(const Descriptor& descriptor) {
    return fmt::format("/proc/{}/fd/{}", ::getpid(), descriptor.get());
}

Mapping::Mapping(int descriptor, std::size_t bytes)
    : address(::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0)),
      size(bytes) {
    if (address == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr)
        throwSystemError("cannot map shared memory");
    }
}

Mapping::~Mapping() {
    ::munmap(address, size);
}

} // namespace graft::host
