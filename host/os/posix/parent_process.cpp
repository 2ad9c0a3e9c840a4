#include "os/parent_process.hpp"

#include "os/posix/descriptor.hpp"
#include "os/posix/handover.hpp"

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace graft::host::parent {

void connect(int count, char** words) {
    if (count != 2) {
        static_cast<void>(std::fputs("This is a part of Graft. Run graft instead.\n", stderr));
        std::_Exit(2);
    }
    // The game may have gone before the request was made.
    if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 ||
        ::getppid() != std::strtol(words[1], nullptr, 10)) {
        std::_Exit(EXIT_FAILURE);
    }
    ::close(handover::program);
}

bool receive(std::string& bytes) {
    return readAll(handover::channel, bytes);
}

void send(std::string_view bytes) {
    writeAll(handover::channel, bytes);
}

SystemHandle takeMemory(std::size_t index) {
    return SystemHandle{handover::firstMemory + static_cast<int>(index)};
}

} // namespace graft::host::parent
