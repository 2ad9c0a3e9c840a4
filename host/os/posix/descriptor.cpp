#include "os/posix/descriptor.hpp"

#include "base/error.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace graft::host {

SystemHandle::~SystemHandle() {
    if (isOpen()) {
        ::close(native);
    }
}

Descriptor openToRun(const std::string& program) {
    return Descriptor{::open(program.c_str(), O_PATH | O_CLOEXEC)};
}

std::string pathOfDescriptor(int descriptor) {
    return "/proc/self/fd/" + std::to_string(descriptor);
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool readAll(int descriptor, std::string& bytes) {
    for (std::size_t filled = 0; filled < bytes.size();) {
        const ssize_t count = ::read(descriptor, bytes.data() + filled, bytes.size() - filled);
        if (count > 0) {
            filled += static_cast<std::size_t>(count);
        } else if (count == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

void throwSystemError(const std::string& what) {
    throw Error{what + ": " + std::generic_category().message(errno)};
}

} // namespace graft::host
