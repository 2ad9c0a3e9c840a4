#include "os/posix/child.hpp"

#include "base/error.hpp"
#include "os/files.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

namespace graft::host {
namespace {

// With the one setting of this process that a program may need just to start.
std::vector<char*> leastEnvironment(std::vector<std::string>& settings) {
    std::vector<char*> kept;
    kept.reserve(settings.size() + 2);
    for (std::string& setting : settings) {
        kept.push_back(setting.data());
    }
    for (char** entry = environ; *entry != nullptr; ++entry) {
        if (std::string_view{*entry}.starts_with("LD_LIBRARY_PATH=")) {
            kept.push_back(*entry);
        }
    }
    kept.push_back(nullptr);
    return kept;
}

} // namespace

int thisProcess() {
    return ::getpid();
}

Child::Child(const std::vector<std::string>& command, const std::vector<int>& descriptors,
             std::vector<std::string> settings) {
    const auto count = static_cast<int>(descriptors.size());
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    // Copies above every target, so that placing one descriptor cannot overwrite another.
    std::vector<Descriptor> copies;
    for (int target = 0; target < count; ++target) {
        if (descriptors[target] < 0) {
            posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0);
        } else {
            copies.emplace_back(::fcntl(descriptors[target], F_DUPFD_CLOEXEC, count));
            posix_spawn_file_actions_adddup2(&actions, copies.back().get(), target);
        }
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, count);

    // In a session of its own it has no terminal, and Ctrl+C reaches only its parent.
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& word : command) {
        arguments.push_back(const_cast<char*>(word.c_str())); // NOLINT(*-const-cast)
    }
    arguments.push_back(nullptr);
    const int failure = ::posix_spawnp(&pid, arguments[0], &actions, &attributes, arguments.data(),
                                       leastEnvironment(settings).data());
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (failure != 0) {
        errno = failure;
        throwSystemError("cannot start " + command[0]);
    }
}

bool Child::isStopped() const {
    try {
        const std::string status = readFile(fmt::format("/proc/{}/stat", pid), mebibyte);
        const char state = status.at(status.rfind(')') + 2);
        return state == 't' || state == 'T';
    } catch (const std::exception&) {
        return false;
    }
}

void Child::askToQuit() const {
    if (pid != 0) {
        ::kill(pid, SIGQUIT);
    }
}

std::string Child::end() {
    int status = 0;
    if (pid != 0) {
        ::kill(pid, SIGKILL);
        while (::waitpid(pid, &status, 0) < 0 && errno == EINTR) {
        }
        pid = 0;
    }
    return WIFSIGNALED(status)
               ? fmt::format("its process was ended by signal {}", WTERMSIG(status))
               : fmt::format("its process exited with status {}", WEXITSTATUS(status));
}

Channel::Channel() {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throwSystemError("cannot make a channel to another process");
    }
    ours = Descriptor{ends[0]};
    theirs = Descriptor{ends[1]};
}

bool Channel::receive(std::string& into) const {
    std::array<char, 1U << 17U> block; // NOLINT(*-member-init): too large to clear on every call
    const ssize_t count = ::recv(ours.get(), block.data(), block.size(), MSG_DONTWAIT);
    if (count > 0) {
        into.append(block.data(), static_cast<std::size_t>(count));
    }
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

void Channel::send(std::string_view& bytes) const {
    if (!bytes.empty()) {
        const ssize_t count =
            ::send(ours.get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        bytes.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
    }
}

void waitFor(std::span<const Channel* const> channels, bool wantsRoom, int milliseconds) {
    std::vector<pollfd> watched;
    for (const Channel* channel : channels) {
        const int room = wantsRoom && watched.empty() ? POLLOUT : 0;
        watched.push_back({channel->ours.get(), static_cast<short>(POLLIN | room), 0});
    }
    ::poll(watched.data(), watched.size(), milliseconds);
}

} // namespace graft::host
