// A program of the game's that will enter a sandbox, from the side of the process that starts it.
#pragma once

#include "os/library.hpp"
#include "os/shared_memory.hpp"

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace graft::host {

/// It has no terminal, environment or file but what it is handed, and a channel to this process.
/// It ends with this object, or with this process. On Linux it also ends with the thread that
/// started it.
class ConfinedProcess {
public:
    struct Handover {
        static constexpr std::size_t mostMemories = 2;

        std::vector<const SharedMemory*> memories{};
        std::vector<const LibraryCopy*> libraries{};
        /// If so, what it prints is kept for `takeOutput`, and its heap is in huge pages.
        bool runsPlugins = false;
    };

    /// Throws an Error.
    ConfinedProcess(const fs::path& program, const Handover& given);
    ConfinedProcess(const ConfinedProcess&) = delete;
    ConfinedProcess& operator=(const ConfinedProcess&) = delete;
    ~ConfinedProcess();

    /// Sends what it can of `unsent`, without waiting, and takes that off its front.
    void send(std::string_view& unsent) const;
    /// Waits until something arrives, or the time is up, or there is room to send if `hasUnsent`.
    /// Appends what has arrived. False once the process has gone, and all that it sent is read.
    bool receive(std::string& into, bool hasUnsent, std::chrono::milliseconds patience);
    /// What it has printed since the last call, up to a limit.
    [[nodiscard]] std::string takeOutput();

    /// By a debugger, or by the user.
    [[nodiscard]] bool isSuspended() const;
    /// Has it note where it is, and end: see crash_handler.hpp.
    void interrupt() const;
    /// Kills it if it still runs, and says how it ended.
    std::string end();

private:
    struct Impl;
    std::unique_ptr<Impl> impl;
};

} // namespace graft::host
