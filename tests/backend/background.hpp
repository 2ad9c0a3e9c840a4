// A program that runs beside the test, and never outlives it.
#pragma once

#include "support/eventually.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <string>

namespace graft::host {

class Background {
public:
    /// The shell line must `exec` its program.
    explicit Background(const std::string& line) : pid(::fork()) {
        if (pid < 0) {
            throw std::runtime_error{"cannot start: " + line};
        }
        if (pid == 0) {
            ::prctl(PR_SET_PDEATHSIG, SIGTERM);
            ::execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
            ::_exit(127);
        }
    }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { stop(); }

    /// Sends SIGTERM, and gives the exit status, or -1 if the program did not exit by itself.
    int stop() {
        send(SIGTERM);
        return wait();
    }

    void send(int signal) const {
        if (pid != 0) {
            ::kill(pid, signal);
        }
    }

    /// As `stop`, but it is left to the program to end.
    int wait() {
        if (pid == 0) {
            return -1;
        }
        int status = 0;
        if (!eventually([&] { return ::waitpid(pid, &status, WNOHANG) != 0; })) {
            ::kill(pid, SIGKILL);
            ::waitpid(pid, &status, 0);
        }
        pid = 0;
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

private:
    pid_t pid;
};

} // namespace graft::host
