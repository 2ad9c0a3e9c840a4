#include "os/tool.hpp"

#include "base/text.hpp"
#include "os/posix/child.hpp"
#include "os/stop_request.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace graft::host {
namespace {

std::vector<char*> pointersTo(const std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) {
        pointers.push_back(const_cast<char*>(word.c_str())); // NOLINT(*-const-cast)
    }
    pointers.push_back(nullptr);
    return pointers;
}

// In a process group of its own, so that one signal reaches the compilers too.
pid_t startTool(const std::vector<std::string>& command, int output) {
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    pid_t pid = 0;
    const int failure = ::posix_spawnp(&pid, command[0].c_str(), &actions, &attributes,
                                       pointersTo(command).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (failure != 0) {
        errno = failure;
        throwSystemError("cannot start " + command[0]);
    }
    return pid;
}

} // namespace

ToolResult runTool(const std::vector<std::string>& command, const std::stop_token& stop) {
    Channel channel;
    const pid_t pid = startTool(command, channel.theirs.get());
    channel.theirs = Descriptor{};

    ToolResult result;
    int status = 0;
    bool isStopped = false;
    // The end of its output will not do: a compiler's cache may leave a server that holds it open.
    pid_t ended = 0;
    while (ended == 0 || (ended < 0 && errno == EINTR)) {
        if (!isStopped && (stop.stop_requested() || isAskedToStop())) {
            isStopped = ::kill(-pid, SIGTERM) == 0;
        }
        waitFor(std::array{&std::as_const(channel)}, false, 50);
        const bool isOpen = channel.receive(result.output);
        ended = ::waitpid(pid, &status, isOpen ? WNOHANG : 0);
    }
    // CMake ends at once, while Ninja is still ending its compilers.
    for (int waits = 0; isStopped && waits < 100 && channel.receive(result.output); ++waits) {
        waitFor(std::array{&std::as_const(channel)}, false, 50);
    }
    for (std::size_t had = std::string::npos; had != result.output.size();) {
        had = result.output.size();
        channel.receive(result.output);
    }
    result.hasSucceeded = ended == pid && WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return result;
}

void becomeTool(const std::vector<std::string>& command) {
    ::execvp(command[0].c_str(), pointersTo(command).data());
    throwSystemError("cannot start " + command[0]);
}

fs::path findOnPath(const std::string& name) {
    const char* folders = std::getenv("PATH"); // NOLINT(concurrency-mt-unsafe): nothing sets any
    for (const std::string_view folder : split(folders != nullptr ? folders : "", ':')) {
        fs::path path = fs::path{folder} / name;
        if (std::error_code ignored;
            fs::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0) {
            return path;
        }
    }
    return {};
}

} // namespace graft::host
