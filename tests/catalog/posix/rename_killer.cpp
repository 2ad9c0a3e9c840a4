// For LD_PRELOAD. It kills the game just before its Nth rename, or fails that as a full disk would.
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

extern "C" int rename(const char* from, const char* to) {
    static long count = 0;
    const auto isNow = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && std::strtol(value, nullptr, 10) == count;
    };
    ++count;
    if (isNow("KILL_AT_RENAME")) {
        ::kill(::getpid(), SIGKILL);
    }
    if (isNow("FAIL_AT_RENAME")) {
        errno = ENOSPC;
        return -1;
    }
    return static_cast<int>(::syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}
