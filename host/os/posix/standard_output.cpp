#include "os/standard_output.hpp"

#include "os/posix/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace graft::host {

StandardOutput::StandardOutput() : original(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)) {
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
}

void StandardOutput::write(std::string_view bytes) const {
    if (!writeAll(original.get(), bytes)) {
        throwSystemError("standard output cannot be written");
    }
}

} // namespace graft::host
