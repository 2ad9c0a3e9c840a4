// Another program, running with only what it was handed.
#pragma once

#include "os/posix/descriptor.hpp"

#include <span>
#include <vector>

namespace graft::host {

[[nodiscard]] int thisProcess();

class Child {
public:
    /// `descriptors[n]` becomes the child's descriptor n, with -1 for /dev/null. A program's name
    /// without a slash is looked for on the PATH. `settings` join its environment. Throws an Error.
    Child(const std::vector<std::string>& command, const std::vector<int>& descriptors,
          std::vector<std::string> settings = {});
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() { end(); }

    [[nodiscard]] int id() const { return pid; }
    /// By a debugger or by SIGSTOP.
    [[nodiscard]] bool isStopped() const;
    /// Sends SIGQUIT.
    void askToQuit() const;
    /// Kills it if it still runs, and says how it ended.
    std::string end();

private:
    int pid = 0;
};

/// Two connected ends. Ours never blocks, and theirs does.
struct Channel {
    Channel();

    /// Appends what has arrived. False once the other end is closed and all is read.
    bool receive(std::string& into) const;
    /// Takes what it could send off the front of `bytes`.
    void send(std::string_view& bytes) const;

    Descriptor ours;
    Descriptor theirs;
};

/// Returns when a channel has something to read, the first has room and `wantsRoom`, or the time
/// is up.
void waitFor(std::span<const Channel* const> channels, bool wantsRoom, int milliseconds);

} // namespace graft::host
