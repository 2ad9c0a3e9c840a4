// A pipe between this process and one that it starts.
#pragma once

#include "os/win32/api.hpp"

#include <span>
#include <string>
#include <string_view>

namespace graft::host {

/// Two connected ends. Ours never blocks, and theirs does.
class Channel {
public:
    /// Throws an Error.
    Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel();

    /// Appends what has arrived. False once the other end is closed and all is read.
    bool receive(std::string& into);
    /// Takes what it could send off the front of `bytes`.
    void send(std::string_view& bytes);

    /// Returns when a channel has something to read, the first has room and `wantsRoom`, or the
    /// time is up.
    static void waitFor(std::span<Channel* const> channels, bool wantsRoom, DWORD milliseconds);

    SystemHandle theirs;

private:
    /// A read or a write that goes on in the background.
    struct Transfer {
        Transfer();

        SystemHandle done;
        OVERLAPPED state{};
        std::string bytes;
        bool isPending = false;
    };

    void beginReading();

    SystemHandle ours;
    Transfer reading;
    Transfer writing;
    bool isClosed = false;
};

} // namespace graft::host
